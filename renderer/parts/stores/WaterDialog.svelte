<script lang="ts">
  import { z } from 'zod';
  import { checked, wholeField } from '../../../src/base/fields';
  import { LIMITS } from '../../../src/base/limits';
  import { waterCommands } from '../../../src/campaign/queries/stock';
  import { amountIn } from '../../../src/engine/stores/pools';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { FormDialog, keepDraft, NumberField } from '../../ui';

  let { onclose }: { onclose: () => void } = $props();

  const campaign = currentCampaign();
  const draft = keepDraft('water', () => ({
    carried: amountIn(campaign.state, 'water') as number | undefined,
    room: campaign.state.waterCapacity,
  }));

  async function save(): Promise<void> {
    const gallons = wholeField(0, LIMITS.rations);
    const { carried } = checked(z.object({ carried: gallons }), draft);
    const { room = carried } = checked(z.object({ room: gallons.optional() }), draft);
    const commands = waterCommands(campaign.state, carried, room);
    if (commands.length > 0) await campaign.give(...commands);
  }
</script>

<FormDialog {draft} title="Water" action="Save" onsubmit={save} {onclose}>
  <NumberField
    label="Gallons carried"
    name="carried"
    hint="A character drinks one a day, and two in the heat."
    bind:value={draft.carried}
  />
  <NumberField
    label="Room for"
    name="room"
    placeholder="the same"
    hint="Gallons, in every skin and barrel. Fresh water fills them all."
    bind:value={draft.room}
  />
</FormDialog>
