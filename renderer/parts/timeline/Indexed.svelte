<!-- @component Shows its content once the timeline is ready, and the progress until then. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Timeline } from '../../../src/projections/timeline/timeline';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { Progress } from '../../ui';
  import { watchTimeline } from './loading.svelte';

  interface Props {
    children: Snippet<[Timeline]>;
    /** The content makes do with the latest days until then. */
    early?: boolean;
  }

  let { children, early = false }: Props = $props();

  const timeline = watchTimeline(currentCampaign(), { early: untrack(() => early) });
  const shown = $derived(timeline.value ?? (early ? timeline.latest : undefined));
</script>

{#if timeline.share !== undefined}
  <Progress label="Reading through the campaign" value={timeline.share} />
{/if}
{#if shown}{@render children(shown)}{/if}
