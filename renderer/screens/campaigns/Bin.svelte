<script lang="ts">
  import ArchiveRestore from '@lucide/svelte/icons/archive-restore';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { format } from 'date-fns';
  import type { CampaignSummary } from '../../../src/log/format/summary';
  import { Button } from '../../ui';
  import CampaignList from './CampaignList.svelte';

  interface Props {
    summaries: CampaignSummary[];
    onrestore: (summary: CampaignSummary) => void;
    onempty: () => void;
  }

  let { summaries, onrestore, onempty }: Props = $props();
</script>

<CampaignList
  title="The bin"
  lede="A deleted campaign waits here, whole, until you want it back or empty the bin."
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
  <div><Button small icon={Trash} onclick={onempty}>Empty the bin…</Button></div>
</CampaignList>
