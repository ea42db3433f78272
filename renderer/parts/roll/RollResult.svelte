<!-- @component A roll at a glance: its dice, large, then the total and what came of it. -->
<script lang="ts">
  import { rollWords } from '../../../src/campaign/words/roll-words';
  import type { Roll } from '../../../src/model/dice/roll';
  import { toneOf } from '../symbols/tone';
  import RollDice from './RollDice.svelte';

  let { roll }: { roll: Roll } = $props();

  const { sum, verdict, effect } = $derived(rollWords(roll, String));
  const single = $derived(!roll.called && (roll.keep !== 'sum' || roll.faces.length === 1));
</script>

<div class="result">
  <span class="row"><RollDice {roll} size={roll.faces.length > 3 ? 30 : 46} /></span>
  <p>
    <span class="sum">{single ? roll.kept : ''} {sum}</span>
    {#if verdict}<b data-tone={toneOf(roll)}>{verdict}</b>{effect ? `: ${effect}` : ''}.{/if}
  </p>
</div>

<style>
  .result {
    display: grid;
    grid-template-columns: fit-content(45%) minmax(0, 1fr);
    align-items: center;
    gap: var(--space-3);
  }

  .row {
    --gap: 0;
  }

  p {
    font-size: var(--text-sm);
    line-height: 1.3;
  }

  .sum {
    display: block;
    font-size: var(--text-md);
    font-weight: 650;
  }

  b {
    color: var(--tone);
  }
</style>
