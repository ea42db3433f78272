<script lang="ts">
  import type { JourneyState } from '../../../src/engine/state/state';
  import type { Leg } from '../../../src/model/route/leg';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { goTo, hrefTo } from '../../navigation/router.svelte';
  import { changeDraft } from '../../parts/legs/draft.svelte';
  import { Button, discardDraft, Page, submitDraft } from '../../ui';
  import Planner from './Planner.svelte';

  let { journeyState }: { journeyState: JourneyState } = $props();

  const campaign = currentCampaign();
  let draft = $state(changeDraft());

  function leave(): void {
    discardDraft(draft);
    goTo('play');
  }

  async function change(legs: Leg[]): Promise<void> {
    await submitDraft(draft, () => campaign.give({ type: 'ChangeLegs', legs }));
    goTo('play');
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
