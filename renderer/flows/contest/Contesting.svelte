<!-- @component A contest from claim to verdict. Nothing but a reroll is logged before the verdict. -->
<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import { attempt, Refusal } from '../../../src/base/refusal';
  import type { Command } from '../../../src/campaign/vocabulary';
  import type { Brief } from '../../../src/contest/contest';
  import type { Move } from '../../../src/contest/moves';
  import { keepTheStory, upholdTakingBack } from '../../../src/contest/verdict';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { seated } from '../../campaign/seated.svelte';
  import { discardDraft, keepDraft, keepDraftsApart, toast, Working } from '../../ui';
  import { Declined } from '../../ui/browser/ask-first.svelte';
  import Claim from './Claim.svelte';
  import { blankDraft, claimedBy, claimWords, type Claimed } from './draft';
  import KeepTheStory from './KeepTheStory.svelte';
  import { previewing } from './previewing.svelte';
  import { startReplay, type Replaying } from './replaying.svelte';
  import ReplayView from './ReplayView.svelte';
  import { takingBack } from './taking-back.svelte';
  import { contestJobs } from './work/jobs.svelte';

  interface Props {
    brief: Brief;
    rerolling: boolean;
    onrerolled: () => void;
    onfail: (error: unknown) => void;
    onsettled: () => void;
  }

  let { brief, rerolling, onrerolled, onfail, onsettled }: Props = $props();

  const campaign = currentCampaign();
  const { roll, own, horizon } = untrack(() => brief);
  // Not the entry's number, which a join of two copies may give to another.
  const contested = [roll.key, own.entry.at];
  const challenge = campaign.state.challenges?.find(({ key }) => key === roll.key);
  const draft = keepDraft(
    'contest',
    // `moves` are those of the replay, while one is under way.
    () => ({
      revised: blankDraft(roll, challenge),
      claim: challenge?.text ?? '',
      moves: undefined as readonly Move[] | undefined,
    }),
    { about: () => contested },
  );
  keepDraftsApart(contested);
  onMount(() => {
    seated.contesting = true;
    return () => (seated.contesting = false);
  });

  let replaying = $state.raw<Replaying>();
  let starting = $state<'anew' | 'again' | undefined>(untrack(() => draft.moves && 'again'));
  let storing = $state(false);
  let keeping = $state.raw<Claimed>();
  let anchor = $state<HTMLElement>();

  const result = $derived(attempt(() => claimedBy(brief, $state.snapshot(draft.revised))));
  const revised = $derived(result instanceof Refusal || !result.differs ? undefined : result);
  const jobs = contestJobs(campaign.log, own.entry.n);
  const preview = previewing(
    jobs,
    () => brief,
    () => revised?.revision,
    () => starting !== undefined || replaying !== undefined || storing,
  );
  const takenBack = takingBack(
    campaign.log,
    untrack(() => brief),
  );
  // A recent roll's difference is there in a moment, so its form opens with it.
  const kept = $derived(
    keeping === revised && (preview.ready || horizon !== undefined) ? keeping : undefined,
  );

  $effect(() => {
    if (replaying) draft.moves = replaying.standing.moves;
  });

  onMount(() => {
    if (starting) resume().catch((error) => error instanceof Declined || onfail(error));
    else if (rerolling && (roll.called || roll.real > 0))
      anchor?.parentElement?.querySelector<HTMLElement>('[name="faces"]')?.focus();
    else if (rerolling) reroll(claimedBy(brief, blankDraft(roll))).catch(onfail);
  });

  async function resume(): Promise<void> {
    const moves = $state.snapshot(draft.moves) as Move[];
    try {
      if (!revised) return dropReplay();
      replaying = await startReplay(campaign, jobs, { revision: revised.revision, moves });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      dropReplay();
    } finally {
      starting = undefined;
    }
  }

  function dropReplay(): void {
    jobs.cancel();
    replaying = draft.moves = undefined;
  }

  async function reroll({ open: { key, sides, count } }: Claimed): Promise<void> {
    await campaign.give({ type: 'Reroll', key, sides, count });
    onrerolled();
    draft.revised = { ...draft.revised, faces: '', attempt: campaign.state.rerolls[key] };
  }

  function claim(): string {
    return draft.claim.trim() || (revised ? claimWords(roll, revised.roll) : '');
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

  async function uphold(): Promise<void> {
    const [words, claimed] = [claim(), revised?.roll];
    const correction = await takenBack.result();
    await give(upholdTakingBack(brief, words, claimed, correction), 'The roll is upheld.');
  }

  async function finish(replay: Replaying): Promise<void> {
    await replay.store(claim(), () => (storing = true)).finally(() => (storing = false));
    settled('Replayed. The old play is kept in the history, and one undo brings it back.');
  }

  async function replay({ revision }: Claimed): Promise<void> {
    starting = 'anew';
    try {
      // The preview gives up the worker first.
      await tick();
      const begun = await startReplay(campaign, jobs, { revision, moves: [] });
      if (begun.standing.ask || begun.standing.behind) replaying = begun;
      else await finish(begun);
    } finally {
      starting = undefined;
    }
  }

  function cancel(): void {
    if (starting === 'again') dropReplay();
    else if (starting || replaying) jobs.cancel();
    else preview.cancelled = true;
  }
</script>

{#snippet working()}
  {#if storing}
    <Working doing={{ label: 'Storing the replay' }} />
  {:else}
    <Working doing={jobs.doing} oncancel={cancel} />
  {/if}
{/snippet}

<span hidden bind:this={anchor}></span>
{#if starting === 'again'}
  <p class="muted">Taking up the replay where it was left…</p>
  {@render working()}
{:else if replaying}
  <ReplayView
    {replaying}
    reckoning={brief.present.reckoning}
    {storing}
    {working}
    onfinish={finish}
    oncancel={dropReplay}
  />
{:else if kept}
  <KeepTheStory
    present={brief.present}
    {preview}
    {working}
    onapply={(edited) =>
      give(
        keepTheStory(brief, claim(), kept.roll, edited),
        'The story is kept, and the correction made.',
      )}
    onback={() => (keeping = undefined)}
  />
{:else}
  <Claim
    {brief}
    {result}
    {preview}
    {takenBack}
    {working}
    bind:draft={draft.revised}
    bind:claim={draft.claim}
    onreroll={reroll}
    onuphold={uphold}
    onkeep={(claimed) => (keeping = claimed)}
    onreplay={replay}
  />
{/if}
