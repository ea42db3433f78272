<script lang="ts">
  import CalendarSearch from '@lucide/svelte/icons/calendar-search';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { monthGrid } from '../../../../src/model/calendar/grid';
  import { seasonsText } from '../../../../src/model/calendar/reckoning';
  import { monthFrom, yearFrom } from '../../../../src/projections/timeline/navigation';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import { shortcut } from '../../../navigation/shortcuts.svelte';
  import { Button } from '../../../ui';
  import type { DaysProps } from '../days/days';
  import GoToDialog from './GoToDialog.svelte';
  import MonthTable from './MonthTable.svelte';

  let { timeline, plan, picked, onpick }: DaysProps = $props();

  const campaign = currentCampaign();
  const { reckoning, today } = $derived(campaign.state);
  const first = $derived(monthGrid(reckoning, picked).first);
  const grid = $derived(monthGrid(reckoning, first));
  let asking = $state(false);

  const leaf = (by: typeof monthFrom, way: 1 | -1) => () => onpick(by(reckoning, picked, way));

  shortcut({ keys: ['g'], does: 'Go to a date', run: () => (asking = true) });
  shortcut({ keys: ['PageUp'], does: 'The month before', run: leaf(monthFrom, -1) });
  shortcut({ keys: ['PageDown'], does: 'The month after', run: leaf(monthFrom, 1) });
  shortcut({ keys: ['Shift+PageUp'], does: 'The year before', run: leaf(yearFrom, -1) });
  shortcut({ keys: ['Shift+PageDown'], does: 'The year after', run: leaf(yearFrom, 1) });
  shortcut({ keys: ['←', '→', '↑', '↓'], does: 'In the month or the band: another day' });
</script>

<section class="stack" aria-label="The month">
  <div class="row">
    <h2 aria-live="polite"><bdi>{grid.title}</bdi></h2>
    <p class="eyebrow">{seasonsText(reckoning, first, grid.last)}</p>
    <div class="row push">
      <Button small repeats icon={ChevronLeft} label="Month before" onclick={leaf(monthFrom, -1)} />
      <Button small onclick={() => onpick(today)}>Today</Button>
      <Button small repeats icon={ChevronRight} label="Month after" onclick={leaf(monthFrom, 1)} />
      <Button small icon={CalendarSearch} label="Go to a date" onclick={() => (asking = true)} />
    </div>
  </div>
  <MonthTable {timeline} {plan} {picked} {onpick} {grid} />
</section>
{#if asking}<GoToDialog day={picked} {onpick} onclose={() => (asking = false)} />{/if}

<style>
  section,
  .push {
    --gap: var(--space-1);
  }

  section > .row {
    --gap: 0 var(--space-3);
    align-items: baseline;
  }

  .push {
    align-self: center;
  }
</style>
