<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { findNamed } from '../../../../src/base/fields';
  import type { Character } from '../../../../src/model/party/character';
  import { presetTraits, TRAIT_PRESETS } from '../../../../src/model/party/trait-presets';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import { announce, Button, FormDialog, isTouched, keepDraft } from '../../../ui';
  import { blankTrait, draftsOf, traitsOf, type TraitDraft } from './trait-draft';
  import TraitFields from './TraitFields.svelte';

  let { who, onclose }: { who: Character; onclose: () => void } = $props();

  const campaign = currentCampaign();
  const draft = keepDraft('traits', () => ({ traits: draftsOf(who.traits) }), {
    about: () => who.id,
  });

  function add(traits: TraitDraft[]): void {
    draft.traits.push(...traits);
    announce(`${traits[0]?.name || 'A trait'} is added to the list.`);
  }

  async function save(): Promise<void> {
    if (!isTouched(draft)) return;
    const traits = $state.snapshot(draft.traits).flatMap(traitsOf);
    const sheet = { ...who, traits: traits.length > 0 ? traits : undefined };
    await campaign.give({ type: 'ReviseCharacter', who: who.id, sheet });
  }
</script>

<FormDialog {draft} title="{who.name}’s traits" action="Save" size="wide" onsubmit={save} {onclose}>
  <div class="sides">
    <section aria-label="Presets">
      <h3 class="eyebrow">Add</h3>
      <div class="row">
        {#each TRAIT_PRESETS as preset (preset.name)}
          {const held = $derived(findNamed(draft.traits, preset.name) !== undefined)}
          <Button
            small
            title={preset.summary}
            aria-disabled={held}
            onclick={() => held || add(draftsOf(presetTraits(preset, who)))}
          >
            {preset.name}
          </Button>
        {/each}
        <Button small repeats icon={Plus} onclick={() => add([blankTrait()])}>Your own</Button>
      </div>
    </section>
    <ul class="plain" aria-label="Traits">
      {#each draft.traits as trait, index (trait)}
        <TraitFields {trait} {index} onremove={() => draft.traits.splice(index, 1)} />
      {:else}
        <li class="muted prose">
          Say once what <bdi>{who.name}</bdi> can do on the road, and Waylog applies it from then on.
        </li>
      {/each}
    </ul>
  </div>
</FormDialog>

<style>
  .sides {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 5fr);
    align-items: start;
    gap: var(--space-5);
  }

  .row {
    --gap: var(--space-1);
    margin-top: var(--space-1);
  }

  .row :global([aria-disabled='true']) {
    opacity: 0.45;
  }
</style>
