<script lang="ts">
  import type { JourneyState } from '../../../src/engine/state/state';
  import type { Leg } from '../../../src/model/route/leg';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { goTo, hrefTo } from '../../navigation/router.svelte';
  import { changeDraft, dropChangeDraft } from '../../parts/legs/draft.svelte';
  import { Button, Page } from '../../ui';
  import Planner from './Planner.svelte';

  let { journeyState }: { journeyState: JourneyState } = $props();

  const campaign = currentCampaign();
  // svelte-ignore state_referenced_locally
  let draft = $state(changeDraft(journeyState.journey));

  function leave(): void {
    goTo('play');
    dropChangeDraft();
  }

  async function change(legs: Leg[]): Promise<void> {
    await campaign.give({ type: 'ChangeLegs', legs });
    leave();
  }
</script>

<Page title="Change the route" lede={journeyState.journey.name}>
  {#snippet actions()}
    <Button variant="quiet" href={hrefTo('map', { draw: 'change' })}>Draw on a map</Button>
    <Button variant="quiet" href={hrefTo('plan')}>Plan another journey</Button>
    <Button onclick={leave}>Keep the route as it was</Button>
  {/snippet}
  <Planner bind:draft changing={journeyState} action="Take this route" onsubmit={change}>
    {#snippet above()}
      <p class="muted">
        Legs already travelled stay as they were. The one that the party is on can grow or shrink,
        and any after it can change freely.
      </p>
    {/snippet}
  </Planner>
</Page>
