<!-- @component Confirms one of the DM's rulings, which may be given a reason. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { CommandInput } from '../../../../src/campaign/vocabulary';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import { FormDialog, keepDraft, TextField } from '../../../ui';

  interface Props {
    title: string;
    danger?: boolean;
    command: (reason: string | undefined) => CommandInput;
    onclose: () => void;
    children: Snippet;
  }

  let { title, danger, command, onclose, children }: Props = $props();

  const campaign = currentCampaign();

  const draft = keepDraft('reason', () => ({ reason: '' }), {
    about: () => command(undefined).type,
  });
</script>

<FormDialog
  {draft}
  {title}
  {danger}
  action={title}
  onsubmit={() => campaign.give(command(draft.reason.trim() || undefined))}
  {onclose}
>
  <p>{@render children()}</p>
  <TextField label="Reason (optional)" name="reason" bind:value={draft.reason} />
</FormDialog>
