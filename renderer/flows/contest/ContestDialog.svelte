<!-- @component A contest from claim to verdict. Nothing but a reroll is logged before the verdict. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { Command } from '../../../src/campaign/vocabulary';
  import { rollTitle } from '../../../src/campaign/words/roll-words';
  import { openContest, type Contest } from '../../../src/contest/contest';
  import type { Correction } from '../../../src/contest/correction';
  import { keepTheStory, uphold } from '../../../src/contest/verdict';
  import { dateText } from '../../../src/model/calendar/reckoning';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { reasonOf } from '../../storage/reason';
  import { Dialog, Notice, Progress, toast } from '../../ui';
  import Claim from './Claim.svelte';
  import CorrectionForm from './CorrectionForm.svelte';
  import { blankDraft, claimedBy, claimWords, type Claimed, type Draft } from './draft';
  import { startReplay, type Replaying } from './replaying.svelte';
  import ReplayView from './ReplayView.svelte';

  interface Props {
    entry: number;
    /** Opens on a reroll. The app throws its own dice at once; real ones are typed. */
    rerolling?: boolean;
    /** Called with the entry that the campaign stands on once there is a verdict. */
    onsettled?: (entry: number) => void;
    onclose: () => void;
  }

  let { entry, rerolling = false, onsettled, onclose }: Props = $props();

  const campaign = currentCampaign();
  let contest = $state.raw<Contest>();
  let body = $state<HTMLElement>();
  let failure = $state<string>();
  let draft = $state<Draft>();
  let claim = $state('');
  let replaying = $state.raw<Replaying>();
  let keeping = $state.raw<{ claimed: Claimed; correction: Correction }>();

  const title = $derived.by(() => {
    if (!contest) return 'Contest a roll';
    const { roll, recorded, present } = contest;
    const who = roll.who ? campaign.name(roll.who) : 'The DM';
    return `${who}: ${rollTitle(roll)}, ${dateText(present.reckoning, recorded[0].entry.day)}`;
  });

  async function open(): Promise<void> {
    contest = await openContest(campaign.log, entry);
    draft ??= blankDraft(contest.roll);
  }

  async function begin(): Promise<void> {
    await open();
    if (!rerolling || !contest) return;
    const { called, real } = contest.roll;
    if (!called && real === 0) return reroll(claimedBy(contest, blankDraft(contest.roll)));
    await tick();
    body?.querySelector<HTMLElement>('input[name="faces"]')?.focus();
  }
  untrack(begin).catch((error) => (failure = reasonOf(error)));

  async function reroll({ open: { key, sides, count } }: Claimed): Promise<void> {
    await campaign.give({ type: 'Reroll', key, sides, count });
    await open();
    if (draft) draft = { ...draft, faces: '', attempt: campaign.state.rerolls[key] };
  }

  function claimOf({ roll }: Contest, claimed?: Claimed): string {
    return claim.trim() || (claimed?.differs ? claimWords(roll, claimed.roll) : '');
  }

  function settled(words: string): void {
    toast(words);
    onsettled?.(campaign.head.tip ?? entry);
    onclose();
  }

  async function give(commands: Command[], words: string): Promise<void> {
    await campaign.give(...commands);
    settled(words);
  }

  async function finish(replay: Replaying): Promise<void> {
    await replay.store();
    settled('Replayed. The old play is kept in the history, and one undo brings it back.');
  }

  async function replay(contest: Contest, claimed: Claimed): Promise<void> {
    const begun = startReplay(campaign, contest, claimed.revision, claimOf(contest, claimed));
    if (begun.ask || begun.behind) replaying = begun;
    else await finish(begun);
  }
</script>

<Dialog {title} size="wide" {onclose}>
  <div class="contest stack" bind:this={body}>
    {#if failure}
      <Notice tone="bad">{failure}</Notice>
    {:else if !contest || !draft}
      <Progress label="Reading what has been played since" />
    {:else}
      {const on = $derived(contest)}
      {#if replaying}
        <ReplayView {replaying} onfinish={finish} oncancel={() => (replaying = undefined)} />
      {:else if keeping}
        {const { claimed, correction } = $derived(keeping)}
        <CorrectionForm
          present={on.present}
          {correction}
          onapply={(edited) =>
            give(
              keepTheStory(on, claimOf(on, claimed), claimed.roll, edited),
              'The story is kept, and the correction made.',
            )}
          onback={() => (keeping = undefined)}
        />
      {:else}
        <Claim
          contest={on}
          bind:draft
          bind:claim
          onreroll={reroll}
          onuphold={(claimed) =>
            give(
              uphold(on, claimOf(on, claimed), claimed?.differs ? claimed.roll : undefined),
              'The roll is upheld.',
            )}
          onkeep={(claimed, correction) => (keeping = { claimed, correction })}
          onreplay={(claimed) => replay(on, claimed)}
        />
      {/if}
    {/if}
  </div>
</Dialog>

<style>
  /* Held at the top, so that the buttons stay under the hand as the preview comes and goes. */
  :global(dialog):has(.contest) {
    margin-top: var(--space-3);
    scroll-padding-bottom: 5rem;
  }
</style>
