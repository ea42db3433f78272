<script lang="ts">
  import ArchiveRestore from '@lucide/svelte/icons/archive-restore';
  import { format } from 'date-fns';
  import type { CampaignSummary } from '../../../src/log/format/summary';
  import { Button } from '../../ui';
  import ShelfList from './ShelfList.svelte';

  let {
    summaries,
    onrestore,
  }: { summaries: CampaignSummary[]; onrestore: (summary: CampaignSummary) => void } = $props();
</script>

<ShelfList
  title="The bin"
  lede="A deleted campaign waits here, whole, until you want it back."
  campaigns={summaries}
>
  {#snippet rest(summary)}
    <small class="muted">Deleted {format(summary.changedAt, 'd MMMM y')}</small>
    <Button
      small
      icon={ArchiveRestore}
      aria-label="Restore {summary.name}"
      onclick={() => onrestore(summary)}
    >
      Restore
    </Button>
  {/snippet}
</ShelfList>
