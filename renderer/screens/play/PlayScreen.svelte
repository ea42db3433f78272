<script lang="ts">
  import { outlookOf } from '../../../src/campaign/pending';
  import { ruleSet } from '../../../src/campaign/registry';
  import { onJourney } from '../../../src/engine/state/state';
  import { currentCampaign } from '../../campaign/current.svelte';
  import ContestDialog from '../../flows/contest/ContestDialog.svelte';
  import OpenQuestion from '../../flows/question/OpenQuestion.svelte';
  import Happenings from '../../parts/entries/Happenings.svelte';
  import Dateline from './Dateline.svelte';
  import NextSteps from './NextSteps.svelte';
  import PartyState from './party/PartyState.svelte';
  import RouteBand from './RouteBand.svelte';
  import SessionButton from './session/SessionButton.svelte';
  import ToolBar from './tools/ToolBar.svelte';

  const campaign = currentCampaign();
  const now = $derived(campaign.state);
  const journeyState = $derived(onJourney(now) ? now : undefined);
  const outlook = $derived(journeyState && outlookOf(journeyState));
  const exploring = $derived(!!now.journey?.exploring);
  const question = $derived(campaign.question);
  let rerolled = $state<number>();
</script>

<div class="play">
  <header class="row">
    <Dateline state={now} />
    <SessionButton />
    <ToolBar state={now} />
  </header>
  {#if journeyState && outlook && !exploring}<RouteBand {journeyState} {outlook} />{/if}
  <div class={['table', { exploring }]}>
    {#if question}
      <OpenQuestion state={now} {question} />
    {:else}
      <NextSteps state={now} />
    {/if}
    <div class="middle">
      {#if exploring}
        <!-- A map and its library are fetched only by a campaign that explores. -->
        {#await import('../../parts/hexes/ExploringMap.svelte')}<div></div>{:then { default: ExploringMap }}<ExploringMap
          />{/await}
      {/if}
      <Happenings entries={campaign.recent} naming={now} onreroll={(entry) => (rerolled = entry)} />
    </div>
    <PartyState
      state={now}
      roleOf={(id) => journeyState && ruleSet(journeyState.journey.rules).roleNow(journeyState, id)}
    />
  </div>
</div>
{#if rerolled !== undefined}
  <ContestDialog entry={rerolled} rerolling onclose={() => (rerolled = undefined)} />
{/if}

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

  .middle {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--space-1);
    min-height: 0;
  }

  .exploring .middle {
    grid-template-rows: minmax(0, 2fr) minmax(0, 1fr);
  }

  @media (width >= 72rem) {
    .exploring {
      grid-template-columns: minmax(22.5rem, 3.6fr) minmax(0, 4fr) minmax(11.5rem, 1.7fr);
    }
  }

  @media (width < 72rem) {
    .table {
      grid-template-columns: minmax(22.5rem, 3fr) minmax(0, 2fr) 11.5rem;
    }
  }

  @media (width < 56rem) {
    .play {
      height: auto;
    }

    .table {
      grid-template: auto minmax(0, 22rem) auto / minmax(0, 1fr);
    }

    .exploring {
      grid-template-rows: auto 38rem auto;
    }
  }
</style>
