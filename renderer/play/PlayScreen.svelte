<script lang="ts">
  import { outlookOf } from '../../src/campaign/pending';
  import { ruleSet } from '../../src/campaign/registry';
  import { onJourney } from '../../src/engine/state/state';
  import { currentCampaign } from '../campaign/current.svelte';
  import SessionButton from '../sessions/SessionButton.svelte';
  import NextSteps from './between/NextSteps.svelte';
  import Dateline from './Dateline.svelte';
  import Happenings from './log/Happenings.svelte';
  import PartyState from './party/PartyState.svelte';
  import OpenQuestion from './question/OpenQuestion.svelte';
  import RouteBand from './route/RouteBand.svelte';
  import ToolBar from './tools/ToolBar.svelte';

  const campaign = currentCampaign();
  const state = $derived(campaign.state);
  const trip = $derived(onJourney(state) ? state : undefined);
  const outlook = $derived(trip && outlookOf(trip));
  const question = $derived(campaign.question);
</script>

<div class="play">
  <header class="row">
    <Dateline {state} />
    <SessionButton />
    <ToolBar {state} />
  </header>
  {#if trip && outlook}<RouteBand {trip} {outlook} />{/if}
  <div class="table">
    {#if trip && question}
      <OpenQuestion {trip} {question} />
    {:else}
      <NextSteps {state} />
    {/if}
    <Happenings entries={campaign.recent} naming={state} />
    <PartyState
      {state}
      daysAhead={trip && outlook && ruleSet(trip.journey.rules).mealsLeft(trip, outlook)}
      roleOf={(id) => trip && ruleSet(trip.journey.rules).roleNow(trip, id)}
    />
  </div>
</div>

<style>
  .play {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    max-width: 100rem;
    height: 100%;
    min-height: 34rem;
    margin-inline: auto;
    padding: var(--space-3) clamp(var(--space-3), 1.8vw, var(--space-5)) var(--space-4);
  }

  header {
    border-bottom: 3px double var(--line);
  }

  .table {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 4fr) minmax(0, 3.2fr) minmax(11.5rem, 1.8fr);
    gap: clamp(var(--space-3), 1.8vw, var(--space-5));
    min-height: 0;
    margin-top: var(--space-1);
  }

  @media (width < 72rem) {
    .table {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr) 11.5rem;
    }
  }

  @media (width < 56rem) {
    .play {
      height: auto;
    }

    .table {
      grid-template: auto minmax(0, 22rem) auto / minmax(0, 1fr);
    }
  }
</style>
