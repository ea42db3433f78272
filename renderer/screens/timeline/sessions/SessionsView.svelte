<script lang="ts">
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import { SESSION_GAP_HOURS } from '../../../../src/campaign/sessions';
  import type { Timeline } from '../../../../src/projections/timeline/timeline';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import SessionControls from '../../../parts/sessions/SessionControls.svelte';
  import { loaded } from '../../../parts/timeline/loading.svelte';
  import { Button, Empty } from '../../../ui';
  import CampaignTotals from './CampaignTotals.svelte';
  import SessionLine from './SessionLine.svelte';

  let { timeline }: { timeline: Timeline } = $props();

  const AT_A_TIME = 25;

  const campaign = currentCampaign();
  const latest = $derived(campaign.state.session.number);
  let shown = $state(AT_A_TIME);
  const sessions = loaded(() => timeline.sessions(latest + 1 - shown, latest));
</script>

<CampaignTotals totals={timeline.totals} />
<div class="row">
  <SessionControls />
  <small class="muted">
    One also begins by itself when you play on after {SESSION_GAP_HOURS} hours away.
  </small>
</div>
{#if latest === 0}
  <Empty title="No game sessions yet" icon={Bookmark}>
    Each evening’s play is listed here, with its journal and a recap to read aloud the next time.
  </Empty>
{:else}
  <ol class="plain" aria-label="Game sessions, the latest first">
    {#each sessions.value?.toReversed() ?? [] as session (session.number)}
      <SessionLine {session} />
    {/each}
  </ol>
  {#if shown < latest}
    <div><Button repeats onclick={() => (shown += AT_A_TIME)}>Show earlier sessions</Button></div>
  {/if}
{/if}
