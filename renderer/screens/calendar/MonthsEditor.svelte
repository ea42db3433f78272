<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import CalendarPlus from '@lucide/svelte/icons/calendar-plus';
  import { tick } from 'svelte';
  import { capitalised, listed } from '../../../src/base/phrases';
  import {
    fallingIn,
    moveMonth,
    removeMonth,
    type EditedCalendar,
  } from '../../../src/model/calendar/edit';
  import { everyYears } from '../../../src/model/calendar/leap';
  import { announce, Button, Card, NumberField, Select, TextField, toast } from '../../ui';
  import AddButton from './AddButton.svelte';
  import LeapEditor from './LeapEditor.svelte';
  import RemoveButton from './RemoveButton.svelte';

  let { draft = $bindable() }: { draft: EditedCalendar } = $props();

  const KINDS = [
    { value: 'month', label: 'Month' },
    { value: 'festival', label: 'Festival' },
    { value: 'weekdayFestival', label: 'Weekday festival' },
  ] as const;

  const months = $derived(draft.calendar.months);

  function remove(index: number): void {
    const moved = fallingIn(draft, index);
    removeMonth(draft, index);
    if (moved.length === 0) return;
    const to = (months[index] ?? months[0])?.name;
    toast(`${capitalised(listed(moved))} moved to the first day of ${to}.`);
  }

  async function move(event: MouseEvent, index: number, by: 1 | -1): Promise<void> {
    const button = event.currentTarget as HTMLElement;
    if (!months[index + by]) return;
    moveMonth(draft, index, by);
    announce(`Moved to place ${index + by + 1} of ${months.length}.`);
    await tick();
    button.focus();
  }
</script>

<Card title="Months and festivals" tabindex={-1}>
  <p class="muted">
    A festival goes by its name and uses up no weekday; a weekday festival uses one. For one that
    comes only in leap years, give it 0 days and a leap rule.
  </p>
  <div class="month eyebrow" aria-hidden="true">
    <span>Name</span><span>Days</span><span>Kind</span>
  </div>
  <ol class="plain">
    {#each months as month, index (month)}
      {const title = $derived(month.name || `month ${index + 1}`)}
      {const path = $derived(`months.${index}`)}
      <li>
        <div class="month">
          <TextField
            hideLabel
            label="Name of month {index + 1}"
            name="{path}.name"
            bind:value={month.name}
          />
          <NumberField
            hideLabel
            label="Days in {title}"
            name="{path}.days"
            bind:value={month.days}
          />
          <Select hideLabel label="Kind of {title}" options={KINDS} bind:value={month.kind} />
          <div class="tools">
            <Button
              variant="quiet"
              small
              icon={CalendarPlus}
              label="Add a leap rule to {title}"
              onclick={() => month.leaps.push({ days: 1, steps: everyYears(4) })}
            />
            <Button
              variant="quiet"
              small
              repeats
              icon={ArrowUp}
              label="Move {title} earlier"
              onclick={(event) => move(event, index, -1)}
            />
            <Button
              variant="quiet"
              small
              repeats
              icon={ArrowDown}
              label="Move {title} later"
              onclick={(event) => move(event, index, 1)}
            />
            <RemoveButton
              what={title}
              disabled={months.length === 1}
              onremove={() => remove(index)}
            />
          </div>
        </div>
        {#each month.leaps as leap, at (leap)}
          <LeapEditor
            bind:leap={() => leap, (next) => (month.leaps[at] = next)}
            month={title}
            path="{path}.leaps.{at}"
            onremove={() => month.leaps.splice(at, 1)}
          />
        {/each}
      </li>
    {/each}
  </ol>
  <AddButton
    what="a month or festival"
    onadd={() => months.push({ name: '', kind: 'month', days: 30, leaps: [] })}
  />
</Card>

<style>
  .month {
    display: grid;
    grid-template-columns: minmax(5rem, 1fr) 3.5rem minmax(5rem, 9rem) 8.25rem;
    align-items: start;
    gap: var(--space-1);
  }

  /* A message under the narrow Days field runs on beneath its neighbours. */
  .month :global(.refusal) {
    width: max-content;
    max-width: 16rem;
  }

  .eyebrow {
    margin-bottom: calc(-1 * var(--space-2));
  }

  li + li {
    margin-top: var(--space-1);
  }

  .tools {
    display: flex;
    align-items: center;
    min-height: var(--control);
  }
</style>
