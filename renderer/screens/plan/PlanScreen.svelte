<script lang="ts">
  import { onJourney } from '../../../src/engine/state/state';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { address } from '../../navigation/router.svelte';
  import ChangeLegs from './ChangeLegs.svelte';
  import NewJourney from './NewJourney.svelte';

  const campaign = currentCampaign();
  const state = $derived(campaign.state);
</script>

{#if address.param('change') && onJourney(state)}
  {#key state.journey.legs}<ChangeLegs journeyState={state} />{/key}
{:else}
  <NewJourney />
{/if}
