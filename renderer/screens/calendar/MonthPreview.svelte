<!-- @component One month of a calendar to leaf through, opening on today, which is day 0. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { monthGrid, type GridDay } from '../../../src/model/calendar/grid';
  import { isNewOrFull } from '../../../src/model/calendar/moons';
  import { moonsOn, seasonsText, type Reckoning } from '../../../src/model/calendar/reckoning';
  import { Button } from '../../ui';

  let { reckoning }: { reckoning: Reckoning } = $props();

  let shown = $state(0);
  const grid = $derived(monthGrid(reckoning, shown));
  const letters = $derived(grid.weekdays.length > 10 ? 1 : 3);
</script>

{#snippet face({ day, label }: GridDay)}
  <span class="day" aria-current={day === 0 ? 'date' : undefined}>{label}</span>
  <span class="moons">
    {#each moonsOn(reckoning, day).filter(isNewOrFull) as { name, phase }, index (index)}
      <i class={phase} role="img" aria-label="{name}, {phase}" title="{name}, {phase}"></i>
    {/each}
  </span>
{/snippet}

<div class="head">
  <Button
    variant="quiet"
    small
    repeats
    icon={ChevronLeft}
    label="Month before"
    onclick={() => (shown = grid.first - 1)}
  />
  <div aria-live="polite">
    <h2>{grid.title}</h2>
    <p class="eyebrow">{seasonsText(reckoning, grid.first, grid.last)}</p>
  </div>
  <Button
    variant="quiet"
    small
    repeats
    icon={ChevronRight}
    label="Month after"
    onclick={() => (shown = grid.last + 1)}
  />
</div>
<table aria-label={grid.title}>
  <thead>
    <tr>
      {#each grid.weekdays as weekday, index (index)}
        <th scope="col" aria-label={weekday} title={weekday}>
          {weekday.match(/^\d+/)?.[0] ?? [...weekday].slice(0, letters).join('')}
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each grid.rows as row, index (index)}
      <tr>
        {#if row.kind === 'festival'}
          <td class="festival" colspan={grid.weekdays.length}>{@render face(row)}</td>
        {:else}
          {#each row.cells as cell, column (column)}
            <td class={{ festival: cell?.festival }}>
              {#if cell}{@render face(cell)}{/if}
            </td>
          {/each}
        {/if}
      </tr>
    {/each}
  </tbody>
</table>
{#if reckoning.calendar.moons.length > 0}
  <p class="key muted" aria-hidden="true">
    <i class="full"></i> full moon <i class="new"></i> new moon
  </p>
{/if}

<style>
  .head {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    text-align: center;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: var(--text-lg);
  }

  th {
    letter-spacing: 0;
    text-transform: none;
  }

  table {
    table-layout: fixed;
  }

  th,
  td {
    padding: 0.125rem 0;
    overflow: hidden;
    text-align: center;
  }

  td {
    vertical-align: top;
    line-height: 1.3;
    font-variant-numeric: lining-nums;
  }

  .festival {
    background: var(--accent-wash);
    font-family: var(--serif);
    font-style: italic;
    overflow-wrap: anywhere;
  }

  .day {
    display: inline-block;
    padding: 0 0.3em;
    border-radius: 1em;
  }

  [aria-current] {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 700;
  }

  .moons {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    min-height: 0.5rem;
    gap: 1px;
  }

  i {
    display: inline-block;
    width: 0.5rem;
    height: 0.5rem;
    border: 1px solid var(--ink-soft);
    border-radius: 50%;
    background: light-dark(var(--paper-raised), var(--ink));
  }

  i.new {
    background: light-dark(var(--ink), var(--paper-sunk));
  }

  .key {
    font-size: var(--text-xs);
    text-align: center;
  }

  .key .new {
    margin-inline-start: var(--space-3);
  }
</style>
