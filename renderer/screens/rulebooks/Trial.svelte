<!-- @component The forecast of one route under the old rules and the new. -->
<script lang="ts">
  import { LIMITS } from '../../../src/base/limits';
  import { checked, wholeField } from '../../../src/base/fields';
  import { attempt, Refusal } from '../../../src/base/refusal';
  import { ruleSet } from '../../../src/campaign/registry';
  import type { Case } from '../../../src/forecast/forecast';
  import { caseUnder } from '../../../src/forecast/rulebook-trial';
  import type { Tally } from '../../../src/forecast/tally';
  import { legsSchema } from '../../../src/model/route/leg';
  import type { Held } from '../../../src/model/rulebook/house-role';
  import type { Rulebook } from '../../../src/model/rulebook/rulebook';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { trialFigures } from '../../parts/forecast/figures';
  import { runForecast } from '../../parts/forecast/running.svelte';
  import { Card, keepDraft, NumberField, Select } from '../../ui';

  interface Props {
    old: Rulebook;
    /** What is being typed, or why that is no rulebook yet. */
    typed: Rulebook | Refusal;
    held: Held;
  }

  let { old, typed, held }: Props = $props();

  const SAMPLES = [100, 400].map((miles) => {
    const name = `${miles} miles at DC 10`;
    return { name, legs: legsSchema.parse([{ name, miles, dc: 10 }]) };
  });

  const campaign = currentCampaign();
  const now = $derived(campaign.state);
  const routes = $derived([...(now.journey ? [now.journey] : []), ...now.routes, ...SAMPLES]);
  const outing = keepDraft(
    'rulebook-trial',
    () => ({ route: 0, rations: now.rations as number | undefined }),
    { fits: ({ route }) => route < routes.length },
  );

  const cases = $derived.by((): Case[] | Refusal => {
    if (typed instanceof Refusal) return typed;
    const rations = attempt(() => checked(wholeField(0, LIMITS.rations), outing.rations ?? 0));
    if (rations instanceof Refusal) return rations;
    const legs = routes[outing.route]?.legs ?? [];
    const both = [old, typed].map((book) =>
      caseUnder(now, book, { legs, rations, held: $state.snapshot(held) }),
    );
    return both.find((each) => each instanceof Refusal) ?? (both as Case[]);
  });
  const running = runForecast(() =>
    cases instanceof Refusal ? undefined : { cases, runs: 2000, advise: false },
  );

  // The last figures stay up while the next are worked out, so that the eye can follow a change.
  let tallies = $state.raw<Tally[]>([]);
  $effect(() => {
    if (running.report) tallies = running.report.tallies;
  });
  const endless = $derived(tallies.some(({ ends }) => ends.never > 0));
  const [before = [], after = []] = $derived(tallies.map((tally) => trialFigures(tally, tallies)));
</script>

<Card title="Try it first" role="region" aria-label="Try it first">
  <div class="outing">
    <Select
      label="Route"
      options={routes.map(({ name }, value) => ({ value, label: name }))}
      bind:value={outing.route}
    />
    <NumberField label="Rations" bind:value={outing.rations} />
  </div>
  {#if cases instanceof Refusal}
    <p class="muted">No odds yet. {cases.message}</p>
  {:else if after.length === 0 || running.fault}
    <p class="muted">{running.fault ?? 'Working out the odds…'}</p>
  {:else}
    <table aria-busy={!running.report?.done}>
      <thead>
        <tr>
          <td></td>
          <th scope="col" class="numeric">Before</th>
          <th scope="col" class="numeric">After</th>
        </tr>
      </thead>
      <tbody>
        {#each after as { label, value, range }, at (label)}
          <tr>
            <th scope="row">{label}</th>
            <td class="numeric muted" title={before[at]?.range}>{before[at]?.value}</td>
            <td class={['numeric', { moved: value !== before[at]?.value }]} title={range}>
              {value}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    <small class="muted">
      {ruleSet(old.rules).title}, {tallies[0]?.runs} trips each. Before is <bdi>{old.name}</bdi>.
      {#if endless}Some trips were given up, at ten times the days planned and 60 more.{/if}
    </small>
  {/if}
</Card>

<style>
  .outing {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 4.5rem;
    gap: var(--space-2);
  }

  table {
    width: 100%;
  }

  :is(th, td) {
    padding: 0.2rem var(--space-1);
  }

  thead td {
    border-bottom-color: var(--line-strong);
  }

  .moved {
    color: var(--accent);
    font-weight: 700;
  }
</style>
