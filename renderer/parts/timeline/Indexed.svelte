<!-- @component Shows its content once the timeline is ready, and the progress until then. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Timeline } from '../../../src/projections/timeline/timeline';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { Progress } from '../../ui';
  import { watchTimeline } from './loading.svelte';

  let { children }: { children: Snippet<[Timeline]> } = $props();

  const timeline = watchTimeline(currentCampaign());
</script>

{#if timeline.share !== undefined}
  <Progress label="Reading through the campaign" value={timeline.share} />
{/if}
{#if timeline.value}{@render children(timeline.value)}{/if}
