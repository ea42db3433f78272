<!-- @component Which date today is in the draft, and its month as the draft would show it. -->
<script lang="ts">
  import { weekdayOf } from '../../../src/model/calendar/dates';
  import type { EditedCalendar } from '../../../src/model/calendar/edit';
  import type { Reckoning } from '../../../src/model/calendar/reckoning';
  import DateParts from '../../parts/date/DateParts.svelte';
  import { Select } from '../../ui';
  import MonthPreview from './MonthPreview.svelte';

  let { draft = $bindable(), working }: { draft: EditedCalendar; working: Reckoning } = $props();

  const { calendar, shift } = $derived(working);
  const weekday = $derived(weekdayOf(calendar, shift));
  const options = $derived(calendar.weekdays.map((label, value) => ({ value, label })));

  function turn(to: number): void {
    draft.weekday = { index: to, on: null };
  }
</script>

<div class="today">
  <DateParts label="Today is" name="today" calendar={draft.calendar} bind:value={draft.today} />
  {#if weekday !== null}
    <Select hideLabel label="Today’s weekday" {options} bind:value={() => weekday, turn} />
  {/if}
</div>
{#key JSON.stringify(draft.today)}<MonthPreview reckoning={working} />{/key}

<style>
  .today {
    display: grid;
    gap: 0.125rem;
  }
</style>
