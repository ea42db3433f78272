<!-- @component Fills up with so much water, and finds room for it. Nothing if the party has it. -->
<script lang="ts">
  import { counted } from '../../../src/base/phrases';
  import { waterCommands } from '../../../src/campaign/queries/stock';
  import { amountIn } from '../../../src/engine/stores/pools';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { Button, formState } from '../../ui';

  let { gallons }: { gallons: number } = $props();

  const campaign = currentCampaign();
  const form = formState();

  const commands = $derived.by(() => {
    const { state } = campaign;
    const carried = Math.max(gallons, amountIn(state, 'water'));
    return waterCommands(state, carried, Math.max(carried, state.waterCapacity ?? 0));
  });
</script>

{#if gallons > 0 && commands.length > 0}
  <Button small onclick={() => form.run(() => campaign.give(...commands))}>
    Carry {counted(gallons, 'gallon')}
  </Button>
{/if}
{#if form.message}<span class="refusal" role="alert">{form.message}</span>{/if}
