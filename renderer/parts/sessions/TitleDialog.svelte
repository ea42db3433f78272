<!-- @component Titles a game session, and may end it, or, given none, starts the next. -->
<script lang="ts">
  import type { CommandInput } from '../../../src/campaign/vocabulary';
  import { nextSession } from '../../../src/engine/state/state';
  import type { Session } from '../../../src/projections/timeline/index/rows';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { FormDialog, keepDraft, TextField } from '../../ui';

  interface Props {
    session?: Session;
    ending?: boolean;
    onsaved?: () => void;
    onclose: () => void;
  }
  let { session, ending = false, onsaved, onclose }: Props = $props();

  const campaign = currentCampaign();
  const next = nextSession(campaign.state);
  const draft = keepDraft('session-title', () => ({ title: session?.title ?? '' }), {
    about: () => session?.number ?? next,
  });
  const [heading, action] = $derived.by((): [string, string] => {
    if (!session) return [`Start session ${next}`, 'Start'];
    return ending
      ? [`End session ${session.number}`, 'End']
      : [`Title session ${session.number}`, 'Save the title'];
  });

  async function save(): Promise<void> {
    const title = draft.title.trim() || undefined;
    const commands: CommandInput[] = [];
    if (!session) commands.push({ type: 'StartSession', title });
    else if (title !== session.title)
      commands.push({ type: 'TitleSession', number: session.number, title });
    if (ending) commands.push({ type: 'EndSession' });
    await campaign.give(...commands);
    onsaved?.();
  }
</script>

<FormDialog {draft} title={heading} {action} onsubmit={save} {onclose}>
  <TextField
    label="Title (optional)"
    name="title"
    hint={session?.title && 'Leave it empty to remove the title.'}
    bind:value={draft.title}
  />
</FormDialog>
