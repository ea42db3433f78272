<!-- @component What a calendar file holds, shown before anything changes. -->
<script lang="ts">
  import { counted } from '../../../src/base/phrases';
  import { attempt, Refusal } from '../../../src/base/refusal';
  import { calendarNames, readCalendar } from '../../../src/formats/calendar/read';
  import { reckon, type CalendarDraft } from '../../../src/model/calendar/edit';
  import DateParts from '../../parts/date/DateParts.svelte';
  import { SEASON_OPTIONS } from '../../parts/date/options';
  import { FormDialog, keepDraft, Notice, Select, TextField } from '../../ui';

  interface Props {
    json: unknown;
    onsave: (draft: CalendarDraft) => Promise<void>;
    onclose: () => void;
  }

  let { json, onsave, onclose }: Props = $props();

  const choices = $derived(calendarNames(json).map((label, value) => ({ value, label })));
  let choice = $state(0);
  const found = $derived(attempt(() => readCalendar(json, choice)));
  const draft = keepDraft(
    'import-calendar',
    () =>
      found instanceof Refusal
        ? {}
        : { name: found.calendar.name, seasons: found.seasons, today: found.today },
    { about: () => (found instanceof Refusal ? null : found.calendar) },
  );

  function count(many: number, what: string): string {
    return many > 0 ? counted(many, what) : `no ${what}s`;
  }

  async function save(): Promise<void> {
    if (found instanceof Refusal) throw found;
    const { name = '', seasons = [], today = found.today } = $state.snapshot(draft);
    const reckoning = reckon({ calendar: { ...found.calendar, name, seasons }, today });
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
