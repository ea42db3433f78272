<!-- @component One trait: a line that says what it does, which opens on its fields. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { attempt, Refusal } from '../../../../src/base/refusal';
  import { featureText } from '../../../../src/model/party/trait-words';
  import { COUNTRY_OPTIONS } from '../../../parts/legs/countries';
  import { Button, Checkbox, TextField, Ticks } from '../../../ui';
  import EffectFields from './EffectFields.svelte';
  import { blankEffect, traitsOf, type TraitDraft } from './trait-draft';

  let { trait, index, onremove }: { trait: TraitDraft; index: number; onremove: () => void } =
    $props();

  const path = $derived(`traits.${index}`);
  const parts = $derived(attempt(() => traitsOf($state.snapshot(trait), index)));
  let open = $state(false);

  // What is unfinished stays in view, so that its refusal can be seen.
  $effect(() => {
    if (parts instanceof Refusal) open = true;
  });
</script>

<li>
  <details bind:open aria-label={trait.name || 'New trait'}>
    <summary onclick={(event) => parts instanceof Refusal && event.preventDefault()}>
      <strong><bdi>{trait.name || 'New trait'}</bdi></strong>
      {#if !(parts instanceof Refusal)}<small class="muted">{featureText({ parts })}</small>{/if}
    </summary>
    <div class="stack">
      <TextField label="Name" name="{path}.name" bind:value={trait.name} />
      <div class="row">
        <Checkbox label="Only in some countries" bind:checked={trait.local} />
        <Checkbox label="A spell, with a switch at dawn or dusk" bind:checked={trait.spell} />
      </div>
      {#if trait.local}
        <Ticks label="Countries" name="{path}.in" options={COUNTRY_OPTIONS} bind:value={trait.in} />
      {/if}
      {#each trait.effects as effect, place (effect)}
        <EffectFields
          {effect}
          path="{path}.effects.{place}"
          onremove={trait.effects.length > 1 ? () => trait.effects.splice(place, 1) : undefined}
        />
      {/each}
      <div>
        <Button small variant="quiet" icon={Plus} onclick={() => trait.effects.push(blankEffect())}>
          Another effect
        </Button>
      </div>
    </div>
  </details>
  <Button
    small
    variant="quiet"
    icon={Trash}
    label="Remove {trait.name || 'the new trait'}"
    onclick={onremove}
  />
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    padding-block: var(--space-1);
    border-bottom: 1px solid var(--line);
  }

  strong {
    margin-inline-end: var(--space-1);
    font-family: var(--serif);
    font-size: var(--text-lg);
  }

  .stack {
    --gap: var(--space-2);
    margin-block: var(--space-1);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--paper-sunk);
  }

  .row {
    --gap: 0 var(--space-4);
  }
</style>
