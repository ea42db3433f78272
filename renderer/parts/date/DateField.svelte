<!--
  @component Picks one of the campaign's days.

    <DateField label="Set out on" name="start" {reckoning} bind:value={day} />
-->
<script lang="ts">
  import { attempt, Refusal } from '../../../src/base/refusal';
  import type { CalendarDate } from '../../../src/model/calendar/calendar';
  import {
    dateOn,
    dayOn,
    seasonOn,
    weekdayOn,
    type Reckoning,
  } from '../../../src/model/calendar/reckoning';
  import { keepUnread } from '../../ui/drafts/unread';
  import type { FieldProps } from '../../ui/forms/field';
  import DateParts from './DateParts.svelte';

  interface Props extends FieldProps {
    reckoning: Reckoning;
    /** The campaign's day number; NaN while what is typed is not a date. */
    value: number;
  }

  let { reckoning, value = $bindable(), hint, refusal, ...field }: Props = $props();

  const unread = keepUnread<CalendarDate>(() => [field.label, field.name]);
  let typed = $state.raw(unread.read() ?? { year: 1, month: 0, day: 1 });
  const valid = $derived(Number.isInteger(value));
  const date = $derived(valid ? dateOn(reckoning, value) : typed);
  const day = $derived(attempt(() => dayOn(reckoning, date)));
  const about = $derived(
    valid
      ? [weekdayOn(reckoning, value), seasonOn(reckoning, value)].filter(Boolean).join(', ')
      : '',
  );

  function type(next: CalendarDate): void {
    const found = attempt(() => dayOn(reckoning, next));
    typed = next;
    unread.write(found instanceof Refusal ? next : undefined);
    value = found instanceof Refusal ? NaN : found;
  }
</script>

<DateParts
  calendar={reckoning.calendar}
  bind:value={() => date, type}
  hint={hint ?? about}
  refusal={day instanceof Refusal ? day.message : refusal}
  {...field}
/>
