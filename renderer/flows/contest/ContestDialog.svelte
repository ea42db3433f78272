<!-- @component Opens the contest of a roll. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { rollTitle } from '../../../src/campaign/words/roll-words';
  import { briefOf, sighted, type Brief, type Sighted } from '../../../src/contest/contest';
  import { lineage } from '../../../src/log/ledger/lineage';
  import { dateText } from '../../../src/model/calendar/reckoning';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { reasonOf } from '../../storage/host/reason';
  import { Dialog, Notice, Progress } from '../../ui';
  import Contesting from './Contesting.svelte';

  interface Props {
    entry: number;
    /** The present's entries from that one on, if they have been read already. */
    since?: readonly Sighted[];
    /** Opens on a reroll. The app throws its own dice at once; real ones are typed. */
    rerolling?: boolean;
    /** Called with the entry that the campaign stands on once there is a verdict. */
    onsettled?: (entry: number) => void;
    onclose: () => void;
  }

  let { entry, since, rerolling = false, onsettled, onclose }: Props = $props();

  const campaign = currentCampaign();
  let brief = $state.raw<Brief>();
  let failure = $state<string>();

  const title = $derived.by(() => {
    if (!brief) return 'Contest a roll';
    const { roll, own, present } = brief;
    const who = roll.who ? campaign.name(roll.who) : 'The DM';
    return `${who}: ${rollTitle(roll)}, ${dateText(present.reckoning, own.entry.day)}`;
  });

  async function read(): Promise<void> {
    const { log, state: present } = campaign;
    const played = since ?? sighted(await lineage(log, log.head.tip, entry));
    brief = { ...(await briefOf(log, entry, played)), present };
  }

  /** A reroll is no verdict, so only the present has changed. */
  function rerolled(): void {
    brief &&= { ...brief, present: campaign.state };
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
    {:else if brief}
      <Contesting {brief} {rerolling} onrerolled={rerolled} onfail={fail} onsettled={settled} />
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
