<script lang="ts">
  import { currentCampaign } from '../../campaign/current.svelte';
  import { FormDialog, keepDraft, NumberField, Segmented, TextField } from '../../ui';

  let { onclose }: { onclose: () => void } = $props();

  const campaign = currentCampaign();

  const draft = keepDraft('obstacle', () => ({
    what: '',
    ability: 'str' as 'str' | 'con',
    dc: undefined as number | undefined,
  }));
  const { what, ability, dc } = $derived(draft);
</script>

<FormDialog
  {draft}
  title="Call an obstacle"
  action="Call for the check"
  onsubmit={() =>
    campaign.give({ type: 'CallObstacle', ability, what: what.trim() || undefined, dc })}
  {onclose}
>
  <p>The Travellers must get the gear and the animals past it. One rolls, and the others help.</p>
  <TextField
    label="What is in the way"
    name="what"
    placeholder="a swollen ford"
    bind:value={draft.what}
  />
  <Segmented
    label="Check"
    options={[
      { value: 'str', label: 'Strength' },
      { value: 'con', label: 'Constitution' },
    ]}
    bind:value={draft.ability}
  />
  <NumberField label="DC" name="dc" hint="Leave it empty for the leg’s DC." bind:value={draft.dc} />
</FormDialog>
