<!-- @component A contest from claim to verdict. Nothing but a reroll is logged before the verdict. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { attempt, Refusal } from '../../../src/base/refusal';
  import type { Command } from '../../../src/campaign/vocabulary';
  import type { Contest } from '../../../src/contest/contest';
  import type { Correction } from '../../../src/contest/correction';
  import { keepTheStory, uphold } from '../../../src/contest/verdict';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { discardDraft, keepDraft, keepDraftsApart, toast } from '../../ui';
  import Claim from './Claim.svelte';
  import CorrectionForm from './CorrectionForm.svelte';
  import { blankDraft, claimedBy, claimWords, type Claimed } from './draft';
  import { startReplay, type Move, type Replaying } from './replaying.svelte';
  import ReplayView from './ReplayView.svelte';

  interface Props {
    contest: Contest;
    rerolling: boolean;
    /** Brings `contest` up to date with the log. */
    reread: () => Promise<void>;
    onfail: (error: unknown) => void;
    onsettled: () => void;
  }

  let { contest, rerolling, reread, onfail, onsettled }: Props = $props();

  const campaign = currentCampaign();
  // Not the entry's number, which a join of two copies may give to another.
  const contested = untrack(() => [contest.roll.key, contest.recorded[0].entry.at]);
  const draft = keepDraft(
    'contest',
    // `moves` are those of the replay, while one is under way.
    () => ({
      revised: blankDraft(contest.roll),
      claim: '',
      moves: undefined as readonly Move[] | undefined,
    }),
    { about: () => contested },
  );
  keepDraftsApart(contested);

  let replaying = $state.raw(untrack(resume));
  let keeping = $state.raw<{ claimed: Claimed; correction: Correction }>();
  let anchor = $state<HTMLElement>();

  $effect(() => {
    draft.moves = replaying?.moves;
  });

  onMount(() => {
    if (!rerolling || replaying) return;
    const { called, real } = contest.roll;
    if (called || real > 0)
      anchor?.parentElement?.querySelector<HTMLElement>('[name="faces"]')?.focus();
    else reroll(claimedBy(contest, blankDraft(contest.roll))).catch(onfail);
  });

  function begin(claimed: Claimed, moves?: readonly Move[]): Replaying {
    return startReplay(campaign, contest, claimed.revision, claimOf(claimed), moves);
  }

  function resume(): Replaying | undefined {
    const { revised, moves } = $state.snapshot(draft) as typeof draft;
    const resumed = moves && attempt(() => begin(claimedBy(contest, revised), moves));
    return resumed instanceof Refusal ? undefined : resumed;
  }

  async function reroll({ open: { key, sides, count } }: Claimed): Promise<void> {
    await campaign.give({ type: 'Reroll', key, sides, count });
    await reread();
    draft.revised = { ...draft.revised, faces: '', attempt: campaign.state.rerolls[key] };
  }

  function claimOf(claimed?: Claimed): string {
    return draft.claim.trim() || (claimed?.differs ? claimWords(contest.roll, claimed.roll) : '');
  }

  function settled(words: string): void {
    discardDraft(draft);
    toast(words);
    onsettled();
  }

  async function give(commands: Command[], words: string): Promise<void> {
    await campaign.give(...commands);
    settled(words);
  }

  async function finish(replay: Replaying): Promise<void> {
    await replay.store();
    settled('Replayed. The old play is kept in the history, and one undo brings it back.');
  }

  async function replay(claimed: Claimed): Promise<void> {
    const begun = begin(claimed);
    if (begun.ask || begun.behind) replaying = begun;
    else await finish(begun);
  }
</script>

<span hidden bind:this={anchor}></span>
{#if replaying}
  <ReplayView {replaying} onfinish={finish} oncancel={() => (replaying = undefined)} />
{:else if keeping}
  {const { claimed, correction } = $derived(keeping)}
  <CorrectionForm
    present={contest.present}
    {correction}
    onapply={(edited) =>
      give(
        keepTheStory(contest, claimOf(claimed), claimed.roll, edited),
        'The story is kept, and the correction made.',
      )}
    onback={() => (keeping = undefined)}
  />
{:else}
  <Claim
    {contest}
    bind:draft={draft.revised}
    bind:claim={draft.claim}
    onreroll={reroll}
    onuphold={(claimed) =>
      give(
        uphold(contest, claimOf(claimed), claimed?.differs ? claimed.roll : undefined),
        'The roll is upheld.',
      )}
    onkeep={(claimed, correction) => (keeping = { claimed, correction })}
    onreplay={replay}
  />
{/if}
