<!-- @component Titles a game session or, given none, starts the next. -->
<script lang="ts">
  import type { Session } from '../../../src/projections/timeline/index/rows';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { FormDialog, keepDraft, TextField } from '../../ui';

  interface Props {
    session?: Session;
    onsaved?: () => void;
    onclose: () => void;
  }
  let { session, onsaved, onclose }: Props = $props();

  const campaign = currentCampaign();
  const next = campaign.state.session.number + 1;
  const draft = keepDraft('session-title', () => ({ title: session?.title ?? '' }), {
    about: () => session?.number ?? next,
  });
  const { title } = $derived(draft);

  async function save(): Promise<void> {
    await campaign.give(
      session
        ? { type: 'TitleSession', number: session.number, title }
        : { type: 'StartSession', title: title.trim() || undefined },
    );
    onsaved?.();
  }
</script>

<FormDialog
  {draft}
  title={session ? `Title session ${session.number}` : `Start session ${next}`}
  action={session ? 'Save the title' : 'Start'}
  onsubmit={save}
  {onclose}
>
  <TextField label={session ? 'Title' : 'Title (optional)'} name="title" bind:value={draft.title} />
</FormDialog>
