<script lang="ts">
  import { LIMITS } from '../../../src/base/limits';
  import { counted } from '../../../src/base/phrases';
  import { daysOfFood } from '../../../src/model/party/character';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { FormDialog, keepDraft, NumberField, TextField } from '../../ui';

  let { onclose }: { onclose: () => void } = $props();

  const campaign = currentCampaign();
  const before = campaign.state;
  const draft = keepDraft('restock', () => ({
    added: undefined as number | undefined,
    reason: '',
  }));
  const { added, reason } = $derived(draft);

  const after = $derived(Math.min(Math.max(0, before.rations + (added || 0)), LIMITS.rations));

  async function save(): Promise<void> {
    const why = { why: 'restock', reason: reason.trim() || undefined } as const;
    await campaign.give({ type: 'Correct', ...why, rations: added ?? NaN });
  }
</script>

<FormDialog {draft} title="Restock" action="Add rations" onsubmit={save} {onclose}>
  <NumberField
    label="Rations to add"
    name="rations"
    hint="A ration feeds one character for a day. A minus sign takes some away."
    bind:value={draft.added}
  />
  <TextField label="Where from (optional)" name="reason" bind:value={draft.reason} />
  <p>
    The party will carry <strong>{counted(after, 'ration')}</strong>:
    {counted(daysOfFood(after, before.party), 'day')} of food.
  </p>
</FormDialog>
