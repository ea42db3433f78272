<!-- @component Everything that went into one roll. -->
<script lang="ts">
  import { listed, signed } from '../../../../src/base/phrases';
  import { changeWords } from '../../../../src/campaign/words/entry-words';
  import { bonusName, type Roll } from '../../../../src/model/dice/roll';
  import { realTime } from '../model/real-time';

  let { roll, at, byPhone }: { roll: Roll; at: number; byPhone: boolean } = $props();

  const thrower = $derived.by(() => {
    const { called, faces, real, attempt } = roll;
    if (called) return 'real dice, called as a total';
    if (faces.length === 0) return 'foretold';
    if (real === faces.length) return 'real dice';
    const app = attempt > 0 ? `the app’s reroll ${attempt}` : 'the app’s dice';
    return real > 0 ? `${real} real, then ${app}` : app;
  });
  const keeping = $derived(
    roll.faces.length > 1 && roll.keep !== 'sum' ? `, keeping the ${roll.keep}, ${roll.kept}` : '',
  );
  const facts = $derived({
    Faces: roll.faces.length ? `${listed(roll.faces.map(String))}${keeping} (${thrower})` : thrower,
    Bonus: roll.bonus.map((part) => `${bonusName(part)} ${signed(part.amount)}`).join(', '),
    DC: roll.dc && `${roll.dc.value} (${roll.dc.source})`,
    Advantage: roll.advantage.join(', '),
    Disadvantage: roll.disadvantage.join(', '),
    Changes: roll.changes.map(changeWords).join('; '),
    Rolled: `${realTime(at)}${byPhone ? ', from the player’s phone' : ''}`,
  });
</script>

<dl>
  {#each Object.entries(facts) as [term, fact] (term)}
    {#if fact}
      <dt class="muted">{term}</dt>
      <dd>{fact}</dd>
    {/if}
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.125rem var(--space-3);
    font-size: var(--text-sm);
  }
</style>
