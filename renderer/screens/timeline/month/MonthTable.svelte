<script lang="ts">
  import { tick } from 'svelte';
  import type { GridDay, MonthGrid } from '../../../../src/model/calendar/grid';
  import { withPlan } from '../../../../src/projections/timeline/plan';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import { loaded } from '../../../parts/timeline/loading.svelte';
  import type { DaysProps } from '../days/days';
  import { stepFor } from '../days/stepping';
  import DayCell from './DayCell.svelte';

  let { timeline, plan, picked, onpick, grid }: DaysProps & { grid: MonthGrid } = $props();

  const campaign = currentCampaign();
  const stretch = loaded(() => timeline.days(grid.first, grid.last));
  const days = $derived(
    new Map(
      withPlan(stretch.value?.days ?? [], plan, grid.first, grid.last).map((day) => [
        day.date,
        day,
      ]),
    ),
  );
  const columns = $derived(grid.weekdays.length);
  let table: HTMLElement;

  function onkeydown(event: KeyboardEvent): void {
    const day = stepFor(event, campaign.state.reckoning, picked);
    if (day === undefined) return;
    event.preventDefault();
    onpick(day);
  }

  // The focus follows the picked day, even when its old cell goes with the month.
  $effect.pre(() => {
    void picked;
    if (!table?.contains(document.activeElement)) return;
    void tick().then(() => table?.querySelector<HTMLElement>('[tabindex="0"]')?.focus());
  });
</script>

{#snippet cell(place: GridDay, opensRow: boolean, colspan?: number)}
  <DayCell
    {place}
    {colspan}
    day={days.get(place.day)}
    before={opensRow ? undefined : days.get(place.day - 1)}
    picked={place.day === picked}
    onclick={() => onpick(place.day)}
  />
{/snippet}

<div>
  <table
    role="grid"
    aria-label={grid.title}
    aria-busy={stretch.busy}
    style:min-width="{columns * 3.25}rem"
    bind:this={table}
    {onkeydown}
  >
    <thead>
      <tr>
        {#each grid.weekdays as weekday, index (index)}
          <th scope="col" class="truncate" title={weekday}>{weekday}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each grid.rows as row, index (index)}
        <tr>
          {#if row.kind === 'festival'}
            {@render cell(row, true, columns)}
          {:else}
            {#each row.cells as place, column (column)}
              {#if place}{@render cell(place, column === 0)}{:else}<td></td>{/if}
            {/each}
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    position: relative;
    overflow-x: auto;
  }

  table {
    table-layout: fixed;
  }

  th {
    padding: 0 0.375rem 0.125rem;
  }

  td {
    border: 0;
  }
</style>
