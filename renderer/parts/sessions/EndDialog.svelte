<!-- @component Ends the open game session, once its title has been read to offer for editing. -->
<script lang="ts">
  import type { Timeline } from '../../../src/projections/timeline/timeline';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { toast } from '../../ui';
  import { loaded } from '../timeline/loading.svelte';
  import TitleDialog from './TitleDialog.svelte';

  let { timeline, onclose }: { timeline: Timeline; onclose: () => void } = $props();

  const { number } = currentCampaign().state.session;
  const sessions = loaded(() => timeline.sessions(number, number));
</script>

{#each sessions.value ?? [] as session (session.number)}
  <TitleDialog
    {session}
    ending
    onsaved={() => toast(`Game session ${number} has ended.`)}
    {onclose}
  />
{/each}
