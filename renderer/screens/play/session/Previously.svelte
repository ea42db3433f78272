<!-- @component The recap for tonight: of the last game session that is over, or of the first so far. -->
<script lang="ts">
  import { sessionIsDue } from '../../../../src/campaign/sessions';
  import { sessionName } from '../../../../src/model/world/session-name';
  import type { Timeline } from '../../../../src/projections/timeline/timeline';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import Recap from '../../../parts/sessions/Recap.svelte';
  import { loaded } from '../../../parts/timeline/loading.svelte';

  let { timeline }: { timeline: Timeline } = $props();

  const campaign = currentCampaign();
  const sessions = loaded(async () => {
    const over = sessionIsDue(campaign.state, campaign.recent, Date.now());
    const played = (await timeline.sessions(0, Infinity)).filter(({ past }) => !past);
    return played.slice(over ? -1 : -2).slice(0, 1);
  });
</script>

{#each sessions.value ?? [] as session (session.number)}
  <h3 class="eyebrow"><bdi>{sessionName(session)}</bdi></h3>
  <Recap {session} />
{/each}
