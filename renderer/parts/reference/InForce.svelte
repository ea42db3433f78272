<!-- @component What the rulebook in force changes: in one section of the reference, or in all of it. -->
<script lang="ts">
  import { ruleSet } from '../../../src/campaign/registry';
  import { digestOf } from '../../../src/engine/house/digest';
  import { chosenRulebooks } from '../../../src/engine/state/rulebooks';
  import { settingsUnder } from '../../../src/model/rulebook/rulebook';
  import { openedCampaign } from '../../campaign/current.svelte';
  import { Notice } from '../../ui';

  let { section }: { section?: string } = $props();

  const books = $derived.by(() => {
    const state = openedCampaign()?.state;
    if (!state) return [];
    const { journey } = state;
    const inForce = journey ? [journey.rulebook ?? []].flat() : chosenRulebooks(state);
    return inForce.map((rulebook) => {
      const settings = journey?.settings ?? settingsUnder(state.settings, rulebook);
      const changes = digestOf(ruleSet(rulebook.rules).terms, rulebook, settings, true).filter(
        ({ changed, sections }) =>
          changed.length > 0 && (!section || sections.some((id) => id === section)),
      );
      return { name: rulebook.name, changes };
    });
  });
</script>

{#each books.filter(({ changes }) => changes.length > 0) as { name, changes } (name)}
  <div class="in-force">
    <Notice>
      <b>Under <bdi>{name}</bdi>, in place of what follows:</b>
      {#each changes as { title, changed }, at (at)}
        <br />{#if !section}<i><bdi>{title}</bdi>.</i>{/if}
        {changed.join(' ')}
      {/each}
    </Notice>
  </div>
{/each}

<style>
  .in-force {
    margin-block: var(--space-2);
  }
</style>
