<!-- @component Why a roll has more dice than one, and the changes made to it, before it is rolled. -->
<script lang="ts">
  import { signed } from '../../../src/base/phrases';
  import { isTraitModifier } from '../../../src/engine/party/traits';
  import { INSPIRATION } from '../../../src/engine/steps/ask';
  import type { Change } from '../../../src/model/dice/change';
  import { hasModifier } from '../../../src/model/dice/modifier';
  import type { OpenRoll } from '../../../src/model/dice/roll';
  import ChangeTag from '../../parts/roll/ChangeTag.svelte';
  import { Checkbox } from '../../ui';

  let { roll, onchanges }: { roll: OpenRoll; onchanges: (changes: Change[]) => void } = $props();

  const named = $derived(roll.changes.filter((change) => change.kind !== 'inspiration'));
</script>

<div class="row">
  {#if roll.advantage.length > 0}
    <span class="tag" data-tone="good">Advantage: {roll.advantage.join(', ')}</span>
  {/if}
  {#if roll.disadvantage.length > 0}
    <span class="tag" data-tone="bad">Disadvantage: {roll.disadvantage.join(', ')}</span>
  {/if}
  {#each roll.modifiers.filter(isTraitModifier) as trait (trait.id)}
    {#if trait.kind === 'bonus'}
      <span class="tag" data-tone="info">{trait.name} {signed(trait.amount)}</span>
    {:else if trait.kind === 'floor'}
      <span class="tag" data-tone="info">{trait.name}: at least {trait.face}</span>
    {:else if trait.kind === 'die'}
      <span class="tag" data-tone="info">
        {trait.name} +d{trait.sides}{roll.real ? ': type it last, or the app rolls it' : ''}
      </span>
    {/if}
  {/each}
  {#each named as change, index (index)}
    <ChangeTag
      {change}
      onremove={() => onchanges(roll.changes.filter((each) => each !== change))}
    />
  {/each}
  {#if roll.inspired}
    <Checkbox
      label="Spend inspiration"
      bind:checked={
        () => hasModifier(roll, INSPIRATION.id),
        (spend) => onchanges([...named, { kind: 'inspiration', spend }])
      }
    />
  {/if}
</div>

<style>
  .row {
    --gap: var(--space-1);
  }

  .tag {
    overflow-wrap: anywhere;
  }
</style>
