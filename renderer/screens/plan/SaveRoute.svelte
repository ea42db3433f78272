<script lang="ts">
  import { findNamed } from '../../../src/base/fields';
  import type { Leg } from '../../../src/model/route/leg';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { FormDialog, keepDraft, TextField, toast } from '../../ui';

  let {
    name: suggested,
    legs,
    onclose,
  }: { name: string; legs: Leg[]; onclose: () => void } = $props();

  const campaign = currentCampaign();
  const draft = keepDraft('save-route', () => ({ name: suggested }));
  const { name } = $derived(draft);
  const replaces = $derived(findNamed(campaign.state.routes, name)?.name);

  async function save(): Promise<void> {
    await campaign.give({ type: 'SaveRoute', route: { name, legs }, replaces });
    toast('Route saved.');
  }
</script>

<FormDialog
  {draft}
  title="Save this route"
  action={replaces ? 'Replace it' : 'Save'}
  onsubmit={save}
  {onclose}
>
  <TextField
    label="Name"
    name="name"
    hint={replaces
      ? 'A saved route already has this name.'
      : 'It can be travelled again, either way, under any rules.'}
    bind:value={draft.name}
  />
</FormDialog>
