<script lang="ts">
  import { newPages } from '../../../src/engine/world/pages';
  import { dateText } from '../../../src/model/calendar/reckoning';
  import { sourceText } from '../../../src/model/world/mentions';
  import type { DayNoteRow } from '../../../src/projections/timeline/index/rows';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { Checkbox, FormDialog, keepDraft } from '../../ui';
  import NoteField from '../notes/NoteField.svelte';

  interface Props {
    /** The date that it is for, if that is not today. */
    day?: number;
    rewrites?: Pick<DayNoteRow, 'note' | 'text' | 'mentions' | 'secret'>;
    onclose: () => void;
  }

  let { day, rewrites, onclose }: Props = $props();

  const campaign = currentCampaign();

  const draft = keepDraft(
    'note',
    () => ({
      text: rewrites ? sourceText(rewrites, campaign.state) : '',
      shared: rewrites?.secret === false,
    }),
    { about: () => [day, rewrites?.note] },
  );
  const { text, shared } = $derived(draft);

  const where = $derived(
    day === undefined ? 'at this point' : `under ${dateText(campaign.state.reckoning, day)}`,
  );
  const hint = $derived(
    rewrites
      ? 'The journal takes the new words. The history keeps both.'
      : `It goes into the journal ${where}.`,
  );

  const save = (): Promise<void> =>
    campaign.give(
      ...newPages(campaign.state, text),
      rewrites
        ? { type: 'ReviseNote', note: rewrites.note, text, markdown: true, secret: !shared }
        : { type: 'WriteNote', day, text, markdown: true, secret: !shared },
    );
</script>

<FormDialog
  {draft}
  title={rewrites ? 'Rewrite the note' : 'Write a note'}
  action="Save note"
  onsubmit={save}
  {onclose}
>
  <NoteField
    label="Note"
    name="text"
    rows={5}
    hint="{hint} @ mentions a person or a place. Ctrl + Enter saves."
    bind:value={draft.text}
  />
  <Checkbox label="The players may read it" bind:checked={draft.shared} />
</FormDialog>
