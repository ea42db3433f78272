<!-- @component The legs and their figures, for a new journey or for the one under way. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import { attempt, Refusal } from '../../../src/base/refusal';
  import { outlookOf } from '../../../src/campaign/pending';
  import { prospectOf } from '../../../src/campaign/queries/prospect';
  import type { JourneyState } from '../../../src/engine/state/state';
  import type { Leg } from '../../../src/model/route/leg';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { undoEdits } from '../../navigation/draft-edits.svelte';
  import { shortcut } from '../../navigation/shortcuts.svelte';
  import PlanOdds from '../../parts/forecast/PlanOdds.svelte';
  import { countable, finishedLegs, isBlank } from '../../parts/legs/draft-leg';
  import { journeyName, type Draft } from '../../parts/legs/draft.svelte';
  import { viewsOf } from '../../rules/views';
  import { Button, Form, formState, Notice } from '../../ui';
  import ImportRoute from './ImportRoute.svelte';
  import Itinerary from './Itinerary.svelte';
  import LegTable from './LegTable.svelte';
  import RouteTotals from './RouteTotals.svelte';

  interface Props {
    draft: Draft;
    /** The journey whose legs these are to replace. */
    changing?: JourneyState;
    /** The words on the button that submits, and whether it must wait. */
    action: string;
    disabled?: boolean;
    onsubmit: (legs: Leg[]) => Promise<void>;
    above: Snippet;
  }

  let { draft = $bindable(), changing, action, disabled, onsubmit, above }: Props = $props();

  const campaign = currentCampaign();
  const form = formState();
  const id = $props.id();
  let pasted = $state<string>();

  undoEdits(draft, { of: 'the route', since: () => campaign.head, only: () => !!changing });

  const { plan } = $derived(viewsOf(draft));
  const legs = $derived(draft.legs.flatMap((leg, index) => countable(leg, index) ?? []));
  const found = $derived(
    legs.length > 0
      ? attempt(() => prospectOf(campaign.state, legs, draft.rules, !!changing))
      : undefined,
  );
  const prospect = $derived(found instanceof Refusal ? undefined : found);
  const uncounted = $derived(
    draft.legs.findIndex((leg, index) => !isBlank(leg) && !countable(leg, index)),
  );

  /** Uses the legs if they are all in order. Otherwise the fault is shown beside its field. */
  export async function withLegs(use: (legs: Leg[]) => unknown): Promise<void> {
    await form.run(async () => use(await finished()));
  }

  async function finished(): Promise<Leg[]> {
    // Empty rows go first, so that a refusal names the row that is on screen.
    const kept = draft.legs.filter((leg) => !isBlank(leg));
    draft.legs = kept.length > 0 ? kept : draft.legs.slice(0, 1);
    await tick();
    return finishedLegs($state.snapshot(draft.legs));
  }

  function edited(): void {
    form.clear();
    draft.discarded = undefined;
  }

  function pasteCells(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (changing || event.target instanceof HTMLTextAreaElement || !/\n/.test(text.trim())) return;
    event.preventDefault();
    pasted = text;
  }

  // svelte-ignore state_referenced_locally
  shortcut({ keys: ['Mod+Enter'], does: action });

  function submitByKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    if (event.ctrlKey || event.metaKey) document.getElementById(id)?.click();
    // A bare Enter in a field must not start the journey.
    if (event.target instanceof HTMLInputElement) event.preventDefault();
  }
</script>

<!-- Each screen lets go of its own draft: a plan that has set out can still be put back. -->
<Form
  draft={null}
  {form}
  onsubmit={async () => onsubmit(await finished())}
  onpaste={pasteCells}
  onkeydown={submitByKey}
  oninput={edited}
>
  {@render above()}
  <LegTable {draft} {plan} {prospect} current={changing && outlookOf(changing).leg} />
  {#if prospect}
    {#if uncounted >= 0}
      <p class="muted">
        <small>
          Leg {uncounted + 1} is not counted until {draft.legs[uncounted]?.miles === undefined
            ? 'it has its miles'
            : 'its numbers are in order'}.
        </small>
      </p>
    {/if}
    <Itinerary
      name={journeyName(draft)}
      {prospect}
      reckoning={campaign.state.reckoning}
      seasons={changing?.journey.seasons ?? campaign.state.reckoning}
      first={changing?.journey.startedOn ?? prospect.from}
    />
  {:else if found instanceof Refusal}
    <Notice tone="warn">{found.message}</Notice>
  {/if}
  <section class="row foot" aria-label="Totals">
    {#if prospect}
      <RouteTotals {prospect} />
    {:else}
      <p class="muted">
        Type a leg’s name and miles, or paste a route from a spreadsheet, and the days and rations
        appear here.
      </p>
    {/if}
    <Button {id} type="submit" variant="primary" class="push" {disabled}>{action}</Button>
  </section>
</Form>
{#if prospect}
  <PlanOdds
    command={changing
      ? { type: 'ChangeLegs', legs }
      : { type: 'StartJourney', name: 'The plan', rules: draft.rules, legs }}
  />
{/if}
{#if pasted}<ImportRoute {draft} {pasted} onclose={() => (pasted = undefined)} />{/if}

<style>
  .foot {
    order: 1;
    padding: var(--space-2) var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--paper-raised);
    box-shadow: var(--shadow);
  }

  .foot > :global(:first-child) {
    flex: 1 1 20rem;
  }

  .foot > :global(.primary) {
    min-height: 2.5rem;
    font-size: var(--text-lg);
  }

  @media (height >= 36rem) {
    .foot {
      position: sticky;
      bottom: var(--space-2);
      box-shadow: 0 0 0 var(--space-2) var(--paper);
    }

    :global(main:has(.foot[aria-label='Totals'])) {
      scroll-padding-bottom: 7rem;
    }
  }
</style>
