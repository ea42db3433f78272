<script lang="ts">
  import type { Command, CommandInput } from '../../../src/campaign/vocabulary';
  import type { Levers } from '../../../src/engine/rule-set/conduct';
  import type { State } from '../../../src/engine/state/state';
  import { comparisonsOf } from '../../../src/forecast/comparisons';
  import { RUNS, startOf } from '../../../src/forecast/forecast';
  import { adventurers, idsOf } from '../../../src/model/party/character';
  import type { Lineup } from '../../../src/model/party/lineup';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { Button, Dialog, formState, keepDraft, Notice, Select, toast } from '../../ui';
  import { chanceText } from '../roll/chance';
  import Advice from './Advice.svelte';
  import { spanOf } from './arrival-chart';
  import ArrivalChart from './ArrivalChart.svelte';
  import Assumptions from './Assumptions.svelte';
  import ExhaustionTable from './ExhaustionTable.svelte';
  import { figuresOf } from './figures';
  import Figures from './Figures.svelte';
  import ForecastComparison from './ForecastComparison.svelte';
  import { runForecast } from './running.svelte';

  interface Props {
    /** A plan that has not been carried out. Without one, the journey under way is forecast. */
    plan?: { state: State; commands: Command[] };
    onclose: () => void;
  }

  let { plan, onclose }: Props = $props();

  const campaign = currentCampaign();
  const form = formState();
  const draft = keepDraft(
    'forecast',
    () => ({ levers: {} as Levers, lineup: undefined as Lineup | undefined }),
    {
      // Assumptions are tried out for one moment of play, and one party.
      about: () => [
        plan?.commands,
        campaign.state.journeys,
        campaign.state.today,
        idsOf(adventurers(campaign.state.party)),
      ],
    },
  );
  const levers = $derived($state.snapshot(draft.levers));
  const lineup = $derived($state.snapshot(draft.lineup) as Lineup | undefined);
  let comparing = $state('');

  const base = $derived(plan?.state ?? campaign.state);
  const planned = $derived({
    state: lineup ? { ...base, lineup } : base,
    commands: plan?.commands ?? [],
    levers,
  });
  const journeyState = $derived(startOf(planned));
  const comparisons = $derived(comparisonsOf(planned, journeyState));
  const columns = $derived(comparisons.find(({ label }) => label === comparing)?.columns);
  const running = runForecast(() => ({
    cases: columns?.map(({ of }) => of) ?? [planned],
    runs: RUNS,
    advise: !columns,
  }));
  const report = $derived(running.report);
  const tally = $derived(report?.tallies[0]);
  const { reckoning } = $derived(base);

  async function accept(command: CommandInput): Promise<void> {
    if (command.type !== 'SetLineup') return void (await form.run(() => campaign.give(command)));
    const next = !base.journey && !!campaign.state.journey;
    if (!(await form.run(() => campaign.give(next ? { ...command, next } : command)))) return;
    draft.lineup = undefined;
    toast(
      `These roles will be suggested ${next ? 'on the next journey' : 'when they are next asked for'}.`,
    );
  }
</script>

<Dialog title="Forecast" size="wide" {onclose}>
  <div class="sides">
    <section class="stack" aria-label="Outcome">
      <div class="row head">
        <Select
          label="Compare"
          options={[
            { value: '', label: 'Nothing' },
            ...comparisons.map(({ label }) => ({ value: label, label })),
          ]}
          bind:value={comparing}
        />
        <small class="muted push">
          {#if tally}
            {tally.runs.toLocaleString('en')} trips played{report?.done ? '.' : '…'} Ranges hold 19 times
            in 20.
          {:else if !running.fault}Setting out…{/if}
        </small>
      </div>
      {#if running.fault ?? form.message}<Notice tone="bad">
          {running.fault ?? form.message}
        </Notice>{/if}
      {#if report && columns?.length === report.tallies.length}
        <ForecastComparison
          labels={columns.map(({ label }) => label)}
          tallies={report.tallies}
          {reckoning}
          name={campaign.name}
        />
      {:else if report && tally}
        {const span = $derived(spanOf([tally]))}
        <Figures figures={figuresOf(tally, reckoning)} />
        {#if tally.ends.never > 0}
          <Notice tone="warn">
            This party may never arrive: in {chanceText(tally.ends.never / tally.runs)} of the trips it
            was still wandering long after it was due.
          </Notice>
        {/if}
        {#if span && (tally.hexes.size === 0 || tally.arrivals.size > 1)}<ArrivalChart
            {tally}
            {span}
            {reckoning}
          />{/if}
        <ExhaustionTable {tally} name={campaign.name} />
        {#if report.advice}
          <Advice {journeyState} advice={report.advice} onaccept={accept} />
        {:else}
          <p class="muted"><small>Advice on rations and roles follows.</small></p>
        {/if}
      {/if}
    </section>
    <section class="stack assumed" aria-labelledby="assumed">
      <h3 id="assumed">What it assumes</h3>
      <Assumptions
        {journeyState}
        bind:levers={draft.levers}
        onlineup={(chosen) => (draft.lineup = chosen)}
      />
      {#if lineup}
        {const chosen = $derived(lineup)}
        <div>
          <Button small onclick={() => accept({ type: 'SetLineup', lineup: chosen })}>
            Keep these roles
          </Button>
        </div>
      {/if}
      <small class="muted">
        Fights cost nothing, nobody restocks or recovers by magic, and other choices stay as they
        are. The campaign’s own dice are never used.
      </small>
    </section>
  </div>
</Dialog>

<style>
  .sides {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 22rem;
    gap: var(--space-5);
    min-height: min(34rem, 72dvh);
  }

  .head {
    align-items: end;
  }

  .assumed {
    --gap: var(--space-2);
    padding-inline-start: var(--space-5);
    border-inline-start: 1px solid var(--line);
  }

  @media (width < 56rem) {
    .sides {
      grid-template-columns: minmax(0, 1fr);
    }

    .assumed {
      padding: 0;
      border: 0;
    }
  }
</style>
