<!-- @component What a calendar file holds, shown before anything changes. -->
<script lang="ts">
  import { counted } from '../../../src/base/phrases';
  import { Refusal } from '../../../src/base/refusal';
  import type { Previews } from '../../../src/formats/read-files';
  import { dayOf } from '../../../src/model/calendar/dates';
  import { reckon, type CalendarDraft } from '../../../src/model/calendar/edit';
  import { phaseOf, withNextNew } from '../../../src/model/calendar/moons';
  import { dateText } from '../../../src/model/calendar/reckoning';
  import DateParts from '../../parts/date/DateParts.svelte';
  import { SEASON_OPTIONS } from '../../parts/date/options';
  import { FormDialog, keepDraft, Notice, NumberField, Select, TextField } from '../../ui';

  interface Props {
    calendars: Previews['calendars'];
    onsave: (draft: CalendarDraft) => Promise<void>;
    onclose: () => void;
  }

  let { calendars, onsave, onclose }: Props = $props();

  const choices = $derived(calendars.map(({ name }, value) => ({ value, label: name })));
  let choice = $state(0);
  const found = $derived.by(() => {
    const read = calendars[choice]?.read ?? '';
    return typeof read === 'string' ? new Refusal(read) : read;
  });
  const draft = keepDraft(
    'import-calendar',
    () =>
      found instanceof Refusal
        ? {}
        : {
            name: found.calendar.name,
            seasons: found.seasons,
            today: found.today,
            newIn: {} as Record<number, number | undefined>,
          },
    { about: () => (found instanceof Refusal ? null : found.calendar) },
  );

  function count(many: number, what: string): string {
    return many > 0 ? counted(many, what) : `no ${what}s`;
  }

  async function save(): Promise<void> {
    if (found instanceof Refusal) throw found;
    const { name = '', seasons = [], today = found.today, newIn = {} } = $state.snapshot(draft);
    const moons = found.calendar.moons.map((moon, index) =>
      withNextNew(moon, dayOf(found.calendar, found.today), newIn[index], `newIn.${index}`),
    );
    const reckoning = reckon({ calendar: { ...found.calendar, name, seasons, moons }, today });
    await onsave({ calendar: reckoning.calendar, today });
  }
</script>

<FormDialog
  {draft}
  size="medium"
  title="Import a calendar"
  action="Use this calendar"
  onsubmit={save}
  {onclose}
>
  {#if choices.length > 1}<Select label="Calendar" options={choices} bind:value={choice} />{/if}
  {#if found instanceof Refusal}
    <Notice tone="bad">{found.message}</Notice>
  {:else}
    {const { months, weekdays, moons } = $derived(found.calendar)}
    {const plain = $derived(months.filter(({ kind }) => kind === 'month').length)}
    <TextField label="Name" name="name" bind:value={draft.name} />
    <p>
      From {found.source}: {count(plain, 'month')}, {count(months.length - plain, 'festival')}, {count(
        weekdays.length,
        'weekday',
      )} and {count(moons.length, 'moon')}.
    </p>
    {#if found.warnings.length > 0}
      <Notice tone="warn">
        <ul class="plain" aria-label="Left out or changed">
          {#each found.warnings as warning (warning)}<li>{warning}</li>{/each}
        </ul>
      </Notice>
    {:else}
      <Notice tone="good">Its months, weeks, moons and seasons were all understood.</Notice>
    {/if}
    <fieldset>
      <legend>Its seasons count as</legend>
      <div class="columns">
        {#each draft.seasons ?? [] as start (start)}
          <Select
            label={start.name}
            hint="From {start.day} {months[start.month]?.name}{start.guessed
              ? '. A guess: check it.'
              : ''}"
            options={SEASON_OPTIONS}
            bind:value={start.season}
          />
        {/each}
      </div>
    </fieldset>
    {#if moons.length > 0}
      {const day = $derived(dayOf(found.calendar, found.today))}
      <fieldset>
        <legend>Its moons, on {dateText({ calendar: found.calendar, shift: 0 }, day)}</legend>
        <div class="columns" style:--column="12rem">
          {#each moons as moon, index (index)}
            <NumberField
              label="{moon.name} is {phaseOf(moon, day).phase}"
              name="newIn.{index}"
              hint="If not, enter the days until it is new."
              bind:value={
                () => draft.newIn?.[index],
                (days) => (draft.newIn = { ...draft.newIn, [index]: days })
              }
            />
          {/each}
        </div>
      </fieldset>
    {/if}
    <DateParts
      label="Today is"
      name="today"
      calendar={found.calendar}
      bind:value={() => draft.today ?? found.today, (today) => (draft.today = today)}
    />
  {/if}
</FormDialog>

<style>
  li + li {
    margin-top: var(--space-1);
  }

  .columns {
    --column: 6.5rem;
    --gap: var(--space-2);
  }

  legend {
    margin-bottom: var(--space-1);
    font: 600 var(--text-lg) var(--serif);
  }
</style>
