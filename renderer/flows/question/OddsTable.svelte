<!-- @component What a roll can bring, and how likely each outcome is. -->
<script lang="ts">
  import { oddsRows } from '../../../src/model/dice/odds';
  import { passed } from '../../../src/model/dice/outcome';
  import type { OpenRoll } from '../../../src/model/dice/roll';
  import { chanceText } from '../../parts/roll/chance';

  let { roll }: { roll: OpenRoll } = $props();

  const odds = $derived(oddsRows(roll));
</script>

{#if odds.length > 0}
  <div class="bar" aria-hidden="true">
    {#each odds.filter(({ chance }) => chance > 0) as { outcome, chance }, at (at)}
      <i
        data-tone={passed(outcome) ? 'good' : 'bad'}
        class={{ plain: outcome === 'passed' || outcome === 'failed' }}
        style:flex-grow={chance * 100}
      ></i>
    {/each}
  </div>
  <table aria-label="Odds">
    <tbody>
      {#each odds as { outcome, chance, name, brings }, at (at)}
        <tr>
          <th scope="row" data-tone={passed(outcome) ? 'good' : 'bad'}>{name}</th>
          <td>{brings}</td>
          <td class="numeric">{chanceText(chance)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  .bar {
    display: flex;
    flex: none;
    gap: 2px;
    height: 0.375rem;
  }

  i {
    border-radius: 2px;
    background: var(--tone);
  }

  .plain {
    opacity: 0.5;
  }

  table {
    font-size: var(--text-sm);
  }

  th,
  td {
    padding: 0.125rem 0;
    border: 0;
    vertical-align: baseline;
  }

  th {
    width: 6.5rem;
    color: var(--tone);
  }

  .numeric {
    width: 3rem;
  }
</style>
