<!-- @component Day, month and year as typed, whether or not they make a date. -->
<script lang="ts">
  import type { Calendar, CalendarDate } from '../../../src/model/calendar/calendar';
  import { fieldRefusal, NumberField, Select } from '../../ui';
  import type { FieldProps } from '../../ui/forms/field';
  import { monthOptions } from './options';

  interface Props extends FieldProps {
    calendar: Calendar;
    value: CalendarDate;
  }

  let { calendar, value = $bindable(), label, name, hint, refusal, hideLabel }: Props = $props();

  const id = $props.id();
  const fromForm = fieldRefusal(() => name);
  const message = $derived(refusal ?? fromForm());
  const notes = $derived({
    'aria-invalid': message ? true : undefined,
    'aria-describedby': message || hint ? id : undefined,
  });

  function change(part: keyof CalendarDate): (typed: number | undefined) => void {
    return (typed) => (value = { ...value, [part]: typed });
  }
</script>

<fieldset>
  <legend class={{ 'visually-hidden': hideLabel }}>{label}</legend>
  <div class="parts">
    <NumberField
      hideLabel
      label="Day"
      size={2}
      bind:value={() => value.day, change('day')}
      {...notes}
    />
    <Select
      hideLabel
      label="Month"
      options={monthOptions(calendar)}
      bind:value={() => value.month, change('month')}
      {...notes}
    />
    <NumberField
      hideLabel
      label="Year"
      size={5}
      bind:value={() => value.year, change('year')}
      {...notes}
    />
  </div>
  {#if message}
    <p {id} class="refusal" role="alert">{message}</p>
  {:else if hint}
    <p {id} class="muted"><small>{hint}</small></p>
  {/if}
</fieldset>

<style>
  .parts {
    display: grid;
    grid-template-columns: 3.25rem minmax(5rem, 11rem) 4.75rem;
    gap: var(--space-1);
    margin-block: 0.125rem;
  }
</style>
