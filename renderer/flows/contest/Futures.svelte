<!-- @component Two futures side by side: how each stands now, then every day that differs. -->
<script lang="ts">
  import { counted } from '../../../src/base/phrases';
  import BothTrails from '../../parts/hexes/BothTrails.svelte';
  import { Button } from '../../ui';
  import { firstPages, type Comparison, type DayCell } from './work/comparison';

  let { comparison, titles }: { comparison: Comparison; titles: [string, string] } = $props();

  let pages = $state(1);

  const { figures, days } = $derived(comparison);
  const heading = $derived.by(() => {
    if (!figures) return days.count === 0 ? 'None of the nearest days differs' : 'The nearest days';
    return days.count === 0 ? 'No day differs' : counted(days.count, 'day differs', 'days differ');
  });
</script>

{#snippet dayCell(cell: DayCell | null)}
  <td>
    {#if cell}
      <b>{cell.standing}</b>
      <p>{cell.party}</p>
      {#each cell.lines as line, index (index)}<p class="muted">{line}</p>{/each}
    {:else}
      <i class="muted">No travel on this day.</i>
    {/if}
  </td>
{/snippet}

{#if comparison.trails}<BothTrails trails={comparison.trails} {titles} />{/if}
<table aria-label="Both futures">
  <thead>
    <tr>
      <th scope="col">{figures ? 'Now' : 'Day'}</th>
      {#each titles as title, index (index)}<th scope="col"><bdi>{title}</bdi></th>{/each}
    </tr>
  </thead>
  <tbody class="figures">
    {#each figures ?? [] as { label, both, by }, index (index)}
      <tr>
        <th scope="row"><bdi>{label}</bdi></th>
        <td>{both[0]}</td>
        <td>
          {#if both[0] === both[1]}{both[1]}{:else}<strong>{both[1]}</strong>{/if}
          {#if by}<span class="tag" data-tone="info">{by}</span>{/if}
        </td>
      </tr>
    {/each}
  </tbody>
  <tbody class="days">
    <tr>
      <th scope="rowgroup" colspan="3" class="eyebrow">
        {heading}
      </th>
    </tr>
    {#each firstPages(days, pages) as day, index (index)}
      <tr>
        <th scope="row">
          {day.date}
          {#if day.assumed}<span class="tag" data-tone="warn">assumed</span>{/if}
        </th>
        {@render dayCell(day.both[0])}
        {@render dayCell(day.both[1])}
      </tr>
    {/each}
  </tbody>
</table>
{#if days.pages.length > pages}
  <div><Button small onclick={() => (pages += 3)}>Show later days</Button></div>
{/if}

<style>
  table {
    table-layout: fixed;
  }

  thead th:first-child {
    width: clamp(6rem, 15vw, 10.5rem);
  }

  th,
  td {
    padding-block: var(--space-1);
    vertical-align: baseline;
    overflow-wrap: anywhere;
  }

  strong {
    color: var(--accent);
  }

  .days td {
    font-size: var(--text-sm);
    line-height: 1.3;
  }

  b {
    display: block;
    font-weight: 600;
  }

  p {
    padding-inline-start: 1em;
    text-indent: -1em;
  }

  .eyebrow {
    padding-top: var(--space-3);
    border-bottom-color: var(--line-strong);
  }
</style>
