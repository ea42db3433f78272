<!-- @component Reads what has been played since a roll, and opens the contest of it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { rollTitle } from '../../../src/campaign/words/roll-words';
  import { openContest, type Contest } from '../../../src/contest/contest';
  import { dateText } from '../../../src/model/calendar/reckoning';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { reasonOf } from '../../storage/reason';
  import { Dialog, Notice, Progress } from '../../ui';
  import Contesting from './Contesting.svelte';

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
  let failure = $state<string>();

  const title = $derived.by(() => {
    if (!contest) return 'Contest a roll';
    const { roll, recorded, present } = contest;
    const who = roll.who ? campaign.name(roll.who) : 'The DM';
    return `${who}: ${rollTitle(roll)}, ${dateText(present.reckoning, recorded[0].entry.day)}`;
  });

  async function read(): Promise<void> {
    contest = await openContest(campaign.log, entry);
  }

  function fail(error: unknown): void {
    failure = reasonOf(error);
  }

  function settled(): void {
    onsettled?.(campaign.head.tip ?? entry);
    onclose();
  }

  untrack(read).catch(fail);
</script>

<Dialog {title} size="wide" {onclose}>
  <div class="contest stack">
    {#if failure}
      <Notice tone="bad">{failure}</Notice>
    {:else if contest}
      <Contesting {contest} {rerolling} reread={read} onfail={fail} onsettled={settled} />
    {:else}
      <Progress label="Reading what has been played since" />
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
