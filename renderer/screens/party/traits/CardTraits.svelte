<!-- @component A character's traits, as their card lists them. -->
<script lang="ts">
  import { isSwitchedOff } from '../../../../src/engine/party/traits';
  import type { Character } from '../../../../src/model/party/character';
  import { featuresOf, featureText } from '../../../../src/model/party/trait-words';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import { Checkbox, formState, Notice } from '../../../ui';

  let { who }: { who: Character } = $props();

  const campaign = currentCampaign();
  const form = formState();

  function flip(name: string, on = false): void {
    void form.run(() => campaign.give({ type: 'SwitchTrait', who: who.id, name, on }));
  }
</script>

{#if who.traits}
  <ul class="plain" aria-label="Traits">
    {#each featuresOf(who.traits) as feature (feature.name)}
      <li>
        <Checkbox
          label={feature.name}
          title="Untick to switch it off"
          bind:checked={
            () => !isSwitchedOff(campaign.state, who, feature.name), (on) => flip(feature.name, on)
          }
        />
        <span class="muted">{featureText(feature)}</span>
      </li>
    {/each}
  </ul>
  {#if form.message}<Notice tone="bad">{form.message}</Notice>{/if}
{/if}

<style>
  ul {
    padding-top: var(--space-1);
    border-top: 1px solid var(--line);
    font-size: var(--text-sm);
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-2);
  }

  li :global(label) {
    font-weight: 600;
  }

  span {
    flex: 1 1 9rem;
    line-height: 1.25;
  }
</style>
