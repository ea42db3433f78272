<!-- @component Why a roll has more dice than one, and the changes made to it, before it is rolled. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Change } from '../../../src/dice/change';
  import type { OpenRoll } from '../../../src/dice/roll';
  import { changeWords } from '../../../src/history/words';
  import { INSPIRATION } from '../../../src/rules/ask';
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
  {#each named as change, index (index)}
    <button
      type="button"
      class="tag"
      data-tone="info"
      aria-label="Remove {changeWords(change)}"
      onclick={({ detail }) =>
        detail < 2 && onchanges(roll.changes.filter((each) => each !== change))}
    >
      {changeWords(change)}<X size={12} aria-hidden="true" />
    </button>
  {/each}
  {#if roll.inspired}
    <Checkbox
      label="Spend inspiration"
      bind:checked={
        () => roll.advantage.includes(INSPIRATION),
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

  button {
    min-height: 1.5rem;
    border-color: var(--tone);
  }
</style>
