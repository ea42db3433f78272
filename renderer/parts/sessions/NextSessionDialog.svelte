<script lang="ts">
  import { nextSession } from '../../../src/engine/state/state';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { FormDialog, keepDraft, NumberField } from '../../ui';

  let { onclose }: { onclose: () => void } = $props();

  const campaign = currentCampaign();
  const draft = keepDraft('next-session', () => ({
    number: nextSession(campaign.state) as number | undefined,
  }));

  const save = (): Promise<void> =>
    campaign.give({ type: 'SetNextSession', number: draft.number ?? NaN });
</script>

<FormDialog
  {draft}
  title="Number the next game session"
  action="Set the number"
  onsubmit={save}
  {onclose}
>
  <NumberField
    label="Its number"
    name="number"
    hint="For a campaign that began without Waylog. Later sessions count on from it."
    bind:value={draft.number}
  />
</FormDialog>
