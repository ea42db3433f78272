<script lang="ts">
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import { SESSION_GAP_HOURS } from '../../../../src/campaign/sessions';
  import type { Timeline } from '../../../../src/projections/timeline/timeline';
  import NextSessionDialog from '../../../parts/sessions/NextSessionDialog.svelte';
  import OldNotesDialog from '../../../parts/sessions/OldNotesDialog.svelte';
  import SessionControls from '../../../parts/sessions/SessionControls.svelte';
  import { loaded } from '../../../parts/timeline/loading.svelte';
  import RecordJourneyDialog from '../../../parts/world/RecordJourneyDialog.svelte';
  import { Button, Empty } from '../../../ui';
  import CampaignTotals from './CampaignTotals.svelte';
  import SessionLine from './SessionLine.svelte';

  let { timeline }: { timeline: Timeline } = $props();

  const AT_A_TIME = 25;
  const THE_PAST = {
    'Record a journey': RecordJourneyDialog,
    'Bring in old notes': OldNotesDialog,
    'Number the next session': NextSessionDialog,
  };

  let shown = $state(AT_A_TIME);
  const sessions = loaded(() => timeline.sessions(0, Infinity));
  let opened = $state<keyof typeof THE_PAST>();
</script>

<CampaignTotals totals={timeline.totals} />
<div class="row">
  <SessionControls />
  <small class="muted">
    One also begins by itself when you play on after {SESSION_GAP_HOURS} hours away.
  </small>
</div>
<div class="row" role="group" aria-label="Before Waylog">
  <span class="eyebrow">Before Waylog</span>
  {#each Object.keys(THE_PAST) as (keyof typeof THE_PAST)[] as label (label)}
    <Button small onclick={() => (opened = label)}>{label}</Button>
  {/each}
</div>
{#if opened}
  {const Opened = $derived(THE_PAST[opened])}
  <Opened onclose={() => (opened = undefined)} />
{/if}
{#if sessions.value?.length === 0}
  <Empty title="No game sessions yet" icon={Bookmark}>
    Each evening’s play is listed here, with its journal and a recap to read aloud the next time.
  </Empty>
{:else}
  <ol class="plain" aria-label="Game sessions, the latest first">
    {#each sessions.value?.slice(-shown).reverse() ?? [] as session (session.number)}
      <SessionLine {session} />
    {/each}
  </ol>
  {#if shown < (sessions.value?.length ?? 0)}
    <div><Button repeats onclick={() => (shown += AT_A_TIME)}>Show earlier sessions</Button></div>
  {/if}
{/if}
