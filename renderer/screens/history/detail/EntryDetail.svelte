<!-- @component The picked entry and the campaign as it stood then, or else the present. -->
<script lang="ts">
  import CornerDownRight from '@lucide/svelte/icons/corner-down-right';
  import { rollIn } from '../../../../src/campaign/entry';
  import { entryWords } from '../../../../src/campaign/words/entry-words';
  import type { State } from '../../../../src/engine/state/state';
  import { stateAt } from '../../../../src/log/ledger/lineage';
  import { dateText } from '../../../../src/model/calendar/reckoning';
  import { branchTitle, namingOn } from '../../../../src/projections/history/branches';
  import type { Listed } from '../../../../src/projections/history/survey';
  import { noteIn, notesNow } from '../../../../src/projections/history/versions';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import { goTo } from '../../../navigation/router.svelte';
  import { reasonOf } from '../../../storage/host/reason';
  import { Button, formState, Notice, toast } from '../../../ui';
  import { entryOf } from '../model/entry-of.svelte';
  import type { History } from '../model/history.svelte';
  import { realTime } from '../model/real-time';
  import ContestRecord from './ContestRecord.svelte';
  import NoteRecord from './NoteRecord.svelte';
  import RollRecord from './RollRecord.svelte';
  import StateSummary from './StateSummary.svelte';
  import Stepper from './Stepper.svelte';

  interface Props {
    history: History;
    listed: Listed | undefined;
    onpick: (entry: number | undefined) => void;
    oncontest: (entry: number) => void;
  }

  let { history, listed, onpick, oncontest }: Props = $props();

  const campaign = currentCampaign();
  const switching = formState();
  // The last moment stays until the next is ready, so that stepping does not flicker.
  let then = $state.raw<State>();
  let failure = $state<string>();

  const whole = entryOf(() => listed);
  const { entry } = $derived(whole);
  const roll = $derived(rollIn(entry));
  const branch = $derived(entry && history.tree.branchOf[entry.n]);
  const naming = $derived(namingOn(branch, campaign.state));
  const written = $derived(entry && branch?.fate === 'present' ? noteIn(entry) : undefined);
  const note = $derived(written && notesNow(history.tree).get(written.note));

  $effect(() => {
    const n = entry?.n;
    if (n === undefined) return void (then = undefined);
    stateAt(campaign.log, n).then(
      (state) => n === entry?.n && ([then, failure] = [state, undefined]),
      (error) => (failure = reasonOf(error)),
    );
  });

  async function carryOn(n: number): Promise<void> {
    await campaign.switchTo(n);
    toast('Play carries on from here. What came after is kept as a branch.');
    goTo('play');
  }
</script>

<aside aria-label="The picked entry">
  <Stepper {history} entry={listed} {onpick} />
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it is scrolled from the keyboard) -->
  <div class="body stack" role="group" aria-label="Its record" tabindex="0">
    {#if whole.failure}
      <Notice tone="bad">{whole.failure}</Notice>
    {:else if entry}
      {const [first] = $derived(entry.events)}
      {#if branch && branch.fate !== 'present'}
        <Notice>Not part of the present: <bdi>{branchTitle(branch)}</bdi>.</Notice>
      {/if}
      {#if roll}
        <RollRecord
          {history}
          {entry}
          {roll}
          {naming}
          {onpick}
          oncontest={branch?.fate === 'present' && entry.n === listed?.n
            ? () => oncontest(entry.n)
            : undefined}
        />
      {:else}
        {#if note}
          <NoteRecord {note} />
        {:else if first?.type === 'ContestSettled'}
          <ContestRecord {history} verdict={first} {naming} {onpick} />
        {:else}
          {#each entryWords(entry, naming) as words, index (index)}<p class="words">
              {words}
            </p>{/each}
        {/if}
        <small class="muted">Entry {entry.n}, logged {realTime(entry.at)}</small>
      {/if}
      <hr />
      {#if failure}<Notice tone="bad">{failure}</Notice>{/if}
      {#if then}
        {const { reckoning } = $derived(naming)}
        <StateSummary
          title="As it stood: {dateText(reckoning, then.today)}"
          state={{ ...then, reckoning }}
        />
      {/if}
      {#if entry.n !== campaign.head.tip}
        <div>
          <Button icon={CornerDownRight} onclick={() => switching.run(() => carryOn(entry.n))}>
            Carry on from here
          </Button>
        </div>
        {#if switching.message}<Notice tone="bad">{switching.message}</Notice>{/if}
      {/if}
    {:else if !listed}
      {const { state } = $derived(campaign)}
      <StateSummary title="The present: {dateText(state.reckoning, state.today)}" {state} />
      <p class="muted">
        Pick an entry to see the campaign as it stood then. Pick a roll to see its record, or to
        contest it.
      </p>
    {/if}
  </div>
</aside>

<style>
  aside {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--paper-raised);
    box-shadow: var(--shadow);
  }

  .words {
    font: var(--text-lg) / 1.3 var(--serif);
    white-space: pre-wrap;
  }

  .body {
    position: relative;
    padding: var(--space-3) var(--space-4) var(--space-4);
    overflow: auto;
    outline-offset: -2px;
  }
</style>
