<script lang="ts">
  import { attempt, Refusal } from '../../../src/base/refusal';
  import {
    forEditing,
    reckon,
    setYearZero,
    type CalendarDraft,
  } from '../../../src/model/calendar/edit';
  import { PRESETS } from '../../../src/model/calendar/presets';
  import type { Reckoning } from '../../../src/model/calendar/reckoning';
  import { undoEdits } from '../../navigation/draft-edits.svelte';
  import {
    Button,
    Card,
    Checkbox,
    Form,
    formState,
    isTouched,
    keepDraft,
    TextField,
  } from '../../ui';
  import MonthsEditor from './MonthsEditor.svelte';
  import MoonsEditor from './MoonsEditor.svelte';
  import SeasonsEditor from './SeasonsEditor.svelte';
  import Today from './Today.svelte';
  import WeekEditor from './WeekEditor.svelte';

  let { saved, onsave }: { saved: CalendarDraft; onsave: (draft: CalendarDraft) => Promise<void> } =
    $props();

  const form = formState();

  let draft = $state(
    keepDraft('calendar', () => forEditing(saved), { about: () => saved.calendar }),
  );
  const changed = $derived(isTouched(draft));
  // svelte-ignore state_referenced_locally
  undoEdits(draft, { of: 'the calendar', since: () => saved, only: () => changed });

  const tried = $derived(attempt(() => reckon($state.snapshot(draft))));
  // While a field is half typed, the preview holds the last calendar that worked.
  let last: Reckoning | undefined;
  const working = $derived.by(
    () => (last = tried instanceof Refusal ? (last ?? reckon(saved)) : tried),
  );

  // An import or an undo replaces the draft, and its refusal goes with it.
  $effect(() => {
    if (!changed) form.clear();
  });

  function startFrom(from: CalendarDraft): void {
    form.clear();
    Object.assign(draft, forEditing(from));
  }

  async function save(): Promise<void> {
    if (tried instanceof Refusal) throw tried;
    if (changed) await onsave({ calendar: tried.calendar, today: $state.snapshot(draft.today) });
  }
</script>

<Form {form} {draft} onsubmit={save}>
  <div class="spread">
    <Card class="today" aria-label="Today">
      <Today bind:draft {working} />
      <p class="muted" role="status">
        <small>
          {#if tried instanceof Refusal}The preview is waiting. {tried.message}{:else if changed}Not
            saved yet.{:else}This calendar is in use.{/if}
        </small>
      </p>
      <div class="row">
        <Button type="submit" variant="primary">Save calendar</Button>
        {#if changed}<Button variant="quiet" onclick={() => startFrom(saved)}>
            Discard changes
          </Button>{/if}
      </div>
    </Card>
    <div class="stack">
      <Card aria-label="Name and era">
        <div class="columns">
          <TextField label="Calendar name" name="name" bind:value={draft.calendar.name} />
          <TextField
            label="Era, written after the year"
            name="era"
            bind:value={draft.calendar.era}
          />
        </div>
        <Checkbox
          label="There is a year 0"
          bind:checked={() => draft.calendar.yearZero, (on) => setYearZero(draft, on === true)}
        />
        <div class="row" role="group" aria-label="Start again from">
          <span class="label" aria-hidden="true">Start again from</span>
          {#each PRESETS as preset (preset)}
            <Button small onclick={() => startFrom(preset)}>{preset.calendar.name}</Button>
          {/each}
        </div>
      </Card>
      <MonthsEditor bind:draft />
      <WeekEditor bind:draft />
      <SeasonsEditor bind:draft />
      <MoonsEditor bind:draft fault={tried instanceof Refusal ? tried : undefined} />
    </div>
  </div>
</Form>

<style>
  .spread {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-3);
  }

  @media (width >= 62rem) {
    .spread {
      grid-template-columns: 20rem minmax(0, 1fr);
    }

    .spread > :global(.today) {
      --gap: var(--space-2);
      position: sticky;
      top: var(--space-3);
      max-height: calc(100vh - var(--space-5));
      overflow-y: auto;
    }
  }
</style>
