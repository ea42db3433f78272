<script lang="ts">
  import type { CampaignSummary } from '../../../src/log/format/summary';
  import { storage } from '../../storage/storage.svelte';
  import { FormDialog, keepDraft, TextField } from '../../ui';

  let { summary, onclose }: { summary: CampaignSummary; onclose: () => void } = $props();

  const draft = keepDraft('rename-campaign', () => ({ name: summary.name }), {
    about: () => summary.id,
    anyCampaign: true,
  });
</script>

<FormDialog
  {draft}
  title="Rename the campaign"
  action="Rename"
  onsubmit={() => storage.library.rename(summary.id, draft.name)}
  {onclose}
>
  <TextField label="Name" name="name" bind:value={draft.name} />
</FormDialog>
