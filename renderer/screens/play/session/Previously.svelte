<!-- @component The recap for tonight: of the last game session that is over, or of the first so far. -->
<script lang="ts">
  import { sessionIsDue } from '../../../../src/campaign/sessions';
  import { sessionName } from '../../../../src/projections/timeline/marks';
  import type { Timeline } from '../../../../src/projections/timeline/timeline';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import Recap from '../../../parts/sessions/Recap.svelte';
  import { loaded } from '../../../parts/timeline/loading.svelte';

  let { timeline }: { timeline: Timeline } = $props();

  const campaign = currentCampaign();
  const number = $derived.by(() => {
    const { state, recent } = campaign;
    return Math.max(1, state.session.number - (sessionIsDue(state, recent, Date.now()) ? 0 : 1));
  });
  const sessions = loaded(() => timeline.sessions(number, number));
</script>

{#each sessions.value ?? [] as session (session.number)}
  <h3 class="eyebrow"><bdi>{sessionName(session)}</bdi></h3>
  <Recap {session} />
{/each}
