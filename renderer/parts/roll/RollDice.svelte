<script lang="ts">
  import { rollWords } from '../../../src/campaign/words/roll-words';
  import type { Roll } from '../../../src/model/dice/roll';
  import { Die } from '../../ui';
  import { toneOf } from '../symbols/tone';

  let { roll, size }: { roll: Roll; size: number } = $props();

  const { dice } = $derived(rollWords(roll, String));
</script>

{#each dice as { face, kept }, index (index)}
  <Die sides={roll.sides} {face} dropped={!kept} tone={toneOf(roll)} {size} />
{:else}
  <Die sides={roll.sides} tone={toneOf(roll)} {size} />
{/each}
