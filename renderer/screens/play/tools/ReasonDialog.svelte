<!-- @component Confirms one of the DM's rulings, which may be given a reason. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { CommandInput } from '../../../../src/campaign/vocabulary';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import { FormDialog, TextField } from '../../../ui';

  interface Props {
    title: string;
    danger?: boolean;
    command: (reason: string | undefined) => CommandInput;
    onclose: () => void;
    children: Snippet;
  }

  let { title, danger, command, onclose, children }: Props = $props();

  const campaign = currentCampaign();

  let reason = $state('');
</script>

<FormDialog
  {title}
  {danger}
  action={title}
  onsubmit={() => campaign.give(command(reason.trim() || undefined))}
  {onclose}
>
  <p>{@render children()}</p>
  <TextField label="Reason (optional)" name="reason" bind:value={reason} />
</FormDialog>
