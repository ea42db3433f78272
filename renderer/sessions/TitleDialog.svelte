<!-- @component Titles a game session or, given none, starts the next. -->
<script lang="ts">
  import type { Session } from '../../src/timeline/rows';
  import { currentCampaign } from '../campaign/current.svelte';
  import { FormDialog, TextField } from '../ui';

  let { session, onclose }: { session?: Session; onclose: () => void } = $props();

  const campaign = currentCampaign();
  const next = campaign.state.session.number + 1;
  let title = $derived(session?.title ?? '');

  const save = (): Promise<void> =>
    campaign.give(
      session
        ? { type: 'TitleSession', number: session.number, title }
        : { type: 'StartSession', title: title.trim() || undefined },
    );
</script>

<FormDialog
  title={session ? `Title session ${session.number}` : `Start session ${next}`}
  action={session ? 'Save the title' : 'Start'}
  onsubmit={save}
  {onclose}
>
  <TextField label={session ? 'Title' : 'Title (optional)'} name="title" bind:value={title} />
</FormDialog>
