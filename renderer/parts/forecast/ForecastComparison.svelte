<script lang="ts">
  import type { Tally } from '../../../src/forecast/tally';
  import type { Reckoning } from '../../../src/model/calendar/reckoning';
  import type { Names } from '../../../src/model/party/character';
  import { spanOf } from './arrival-chart';
  import ArrivalChart from './ArrivalChart.svelte';
  import { figuresOf, meanText } from './figures';

  let {
    labels,
    tallies,
    reckoning,
    name,
  }: { labels: string[]; tallies: Tally[]; reckoning: Reckoning; name: Names } = $props();

  const span = $derived(spanOf(tallies));
  const figures = $derived(tallies.map((tally) => figuresOf(tally, reckoning, true)));
</script>

<table aria-label="Side by side">
  <thead>
    <tr>
      <td></td>
      {#each labels as label, column (column)}<th scope="col"><bdi>{label}</bdi></th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each figures[0] ?? [] as { label }, row (label)}
      <tr>
        <th scope="row">{label}</th>
        {#each tallies as tally, column (column)}
          {const figure = $derived(figures[column]?.[row])}
          <td>
            <strong>{figure?.value}</strong>
            <small class="muted">{figure?.range}</small>
            {#if row === 0 && span}<ArrivalChart small {tally} {span} {reckoning} />{/if}
          </td>
        {/each}
      </tr>
    {/each}
    {#each Object.keys(tallies[0]?.exhaustion ?? {}) as id (id)}
      <tr>
        <th scope="row"><bdi>{name(id)}</bdi>’s exhaustion</th>
        {#each tallies as { exhaustion }, column (column)}
          <td>{meanText(exhaustion[id]?.entries() ?? []).value}</td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    table-layout: fixed;
    font-size: var(--text-sm);
  }

  th,
  td {
    padding-block: var(--space-1);
    overflow-wrap: anywhere;
    vertical-align: top;
  }

  thead td {
    width: 9.5rem;
  }
</style>
