<script lang="ts">
  import type { Tally } from '../../../src/forecast/tally';
  import type { Names } from '../../../src/model/party/character';
  import { DEADLY_EXHAUSTION } from '../../../src/model/party/exhaustion';
  import { chanceText } from '../roll/chance';
  import { meanText } from './figures';

  let { tally, name }: { tally: Tally; name: Names } = $props();

  const LEVELS = Array.from({ length: DEADLY_EXHAUSTION + 1 }, (_, level) => level);
</script>

<table>
  <thead>
    <tr>
      <th scope="col">Exhaustion at the end</th>
      {#each LEVELS as level (level)}
        <th scope="col" class="numeric">{level === DEADLY_EXHAUSTION ? 'Dead' : level}</th>
      {/each}
      <th scope="col" class="numeric">Mean</th>
    </tr>
  </thead>
  <tbody>
    {#each Object.entries(tally.exhaustion) as [id, levels] (id)}
      {const { value, range } = $derived(meanText(levels.entries()))}
      <tr>
        <th scope="row" class="truncate"><bdi>{name(id)}</bdi></th>
        {#each levels as times, level (level)}
          <td
            class="numeric"
            data-tone={level === 0 ? 'good' : level < 4 ? 'warn' : 'bad'}
            style:--share={times / tally.runs}
          >
            {times === 0 ? '–' : chanceText(times / tally.runs)}
          </td>
        {/each}
        <td class="numeric">
          {value}
          <small class="muted">{range}</small>
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    font-size: var(--text-sm);
  }

  th,
  td {
    padding: var(--space-1) 0.375rem;
  }

  tbody th {
    max-width: 9rem;
  }

  td {
    width: 9.5%;
    white-space: nowrap;
  }

  [data-tone] {
    background: color-mix(in oklab, var(--tone) calc(var(--share) * 35%), transparent);
  }
</style>
