<script lang="ts">
  import { dateText } from '../../../src/model/calendar/reckoning';
  import type { DayNoteRow } from '../../../src/projections/timeline/index/rows';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { Checkbox, FormDialog, keepDraft, TextField } from '../../ui';

  interface Props {
    /** The date that it is for, if that is not today. */
    day?: number;
    rewrites?: Pick<DayNoteRow, 'note' | 'text' | 'secret'>;
    onclose: () => void;
  }

  let { day, rewrites, onclose }: Props = $props();

  const campaign = currentCampaign();

  const draft = keepDraft(
    'note',
    () => ({ text: rewrites?.text ?? '', shared: rewrites?.secret === false }),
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
      rewrites
        ? { type: 'ReviseNote', note: rewrites.note, text, secret: !shared }
        : { type: 'WriteNote', day, text, secret: !shared },
    );

  function saveOnModEnter(event: KeyboardEvent): void {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) {
      (event.target as HTMLTextAreaElement).form?.requestSubmit();
    }
  }
</script>

<FormDialog
  {draft}
  title={rewrites ? 'Rewrite the note' : 'Write a note'}
  action="Save note"
  onsubmit={save}
  {onclose}
>
  <TextField
    label="Note"
    name="text"
    rows={5}
    hint="{hint} Ctrl + Enter saves."
    bind:value={draft.text}
    onkeydown={saveOnModEnter}
  />
  <Checkbox label="The players may read it" bind:checked={draft.shared} />
</FormDialog>
