<!-- @component Brings in Markdown session notes, after showing where each will go. -->
<script lang="ts">
  import { counted } from '../../../src/base/phrases';
  import { refuse } from '../../../src/base/refusal';
  import { latestSession } from '../../../src/engine/state/state';
  import { stubsFor } from '../../../src/engine/world/pages';
  import { typedDay } from '../../../src/formats/notes/dates';
  import { bringingIn, filed, isHere, type Filed } from '../../../src/formats/notes/filing';
  import type { OldNote } from '../../../src/formats/notes/read';
  import { dateText } from '../../../src/model/calendar/reckoning';
  import { openTimeline } from '../../../src/projections/timeline/timeline';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { goTo } from '../../navigation/router.svelte';
  import {
    Checkbox,
    FilePicker,
    FormDialog,
    keepDraft,
    Notice,
    NumberField,
    TextField,
    toast,
  } from '../../ui';
  import { bytesOf } from '../../ui/forms/file-bytes';

  let { onclose }: { onclose: () => void } = $props();

  const campaign = currentCampaign();
  const draft = keepDraft('old-notes', () => ({
    notes: [] as (OldNote & { wanted: boolean; here: boolean; date?: string })[],
    faults: [] as string[],
    shared: false,
    pages: true,
  }));
  const wanted = $derived(draft.notes.filter((note) => note.wanted));
  const places = $derived(new Map(filed(wanted).map((each) => [each.note, each])));
  const stubs = $derived(
    stubsFor(
      campaign.state,
      wanted.map(({ text }) => text),
    ),
  );

  async function read(_: File, all: File[]): Promise<void> {
    const { noteFilesAmong, readOldNotes } = await import('../../../src/formats/notes/read');
    const listed = all.map((file) => ({
      file,
      path: file.webkitRelativePath || file.name,
      size: file.size,
    }));
    const files = await Promise.all(
      noteFilesAmong(listed).map(async ({ file, path }) => ({ path, bytes: await bytesOf(file) })),
    );
    const { notes, faults } = readOldNotes(files, campaign.state);
    const known = await (await openTimeline(campaign.log, campaign.head.tip)).notes();
    draft.faults = faults;
    draft.notes = notes.map((note) => {
      const here = isHere(note, known);
      const date = note.day === undefined ? '' : dateText(campaign.state.reckoning, note.day);
      return { ...note, date, here, wanted: !here };
    });
  }

  function redate(note: (typeof draft.notes)[number], date: string): void {
    Object.assign(note, { date, day: typedDay(date, campaign.state) });
  }

  function destination({ note: { session }, day, undated }: Filed): string {
    if (Number.isNaN(day))
      return `Type a date such as ${dateText(campaign.state.reckoning, campaign.state.today)}`;
    const date = dateText(campaign.state.reckoning, day);
    if (session === undefined)
      return undated ? `No date or session found: a note on ${date}` : date;
    const joins =
      session > 0 && session <= latestSession(campaign.state) ? ', beside what is there' : '';
    return `Session ${session}${joins}, ${undated ? 'with no date' : `on ${date}`}`;
  }

  async function save(): Promise<void> {
    if (wanted.length === 0) refuse('Choose the notes to bring in first.');
    const count = counted(wanted.length, 'note');
    await campaign.give(
      ...bringingIn(wanted, { secret: !draft.shared, pages: draft.pages ? stubs : [] }),
    );
    toast(`${count} brought in. One undo takes it all back.`);
    goTo('timeline', { view: 'sessions' });
  }
</script>

<FormDialog
  {draft}
  title="Bring in old session notes"
  size="wide"
  action={wanted.length > 0 ? `Bring in ${counted(wanted.length, 'note')}` : 'Bring them in'}
  onsubmit={save}
  {onclose}
>
  <div class="row">
    <FilePicker label="Choose a folder" folder onpick={read} />
    <FilePicker label="Choose files" accept=".md,.markdown,.txt" multiple onpick={read} />
    <small class="muted">
      Markdown, with a session’s number or a date in its name, properties or first lines.
    </small>
  </div>
  {#if draft.faults.length > 0}
    <Notice tone="warn">
      {#each draft.faults as fault, index (index)}<p>{fault}</p>{/each}
    </Notice>
  {/if}
  {#if draft.notes.length > 0}
    <div class="preview">
      <table aria-label="Where each note goes">
        <thead>
          <tr>
            <th scope="col">File</th><th scope="col">Title</th><th scope="col">Session</th><th
              scope="col"
            >
              Date
            </th><th scope="col"> Goes to </th>
          </tr>
        </thead>
        <tbody>
          {#each draft.notes as note, index (index)}
            {const place = $derived(places.get(note))}
            <tr>
              <td><Checkbox label={note.file} bind:checked={note.wanted} /></td>
              <td dir="auto">{note.title}</td>
              <td class="number">
                <NumberField label="Session of {note.file}" hideLabel bind:value={note.session} />
              </td>
              <td class="date">
                <TextField
                  label="Date of {note.file}"
                  hideLabel
                  bind:value={() => note.date ?? '', (date) => redate(note, date)}
                />
              </td>
              <td class={{ muted: !place, refusal: Number.isNaN(place?.day) }}>
                {place
                  ? destination(place)
                  : note.here
                    ? 'Left out: it is here already'
                    : 'Left out'}
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {/if}
  <Checkbox label="The players may read them, every word" bind:checked={draft.shared} />
  {#if stubs.length > 0}
    <Checkbox
      label="Make {counted(stubs.length, 'page')} for the [[names]] in them"
      bind:checked={draft.pages}
    />
  {/if}
</FormDialog>

<style>
  .preview {
    position: relative;
    max-height: 48dvh;
    overflow-y: auto;
  }

  td {
    padding-block: 0.125rem;
    overflow-wrap: anywhere;
  }

  .number {
    width: 6rem;
  }

  .date {
    width: 12rem;
  }
</style>
