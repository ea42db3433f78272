<script lang="ts">
  import ArchiveRestore from '@lucide/svelte/icons/archive-restore';
  import { format } from 'date-fns';
  import type { Found } from '../../storage/copies/other-databases';
  import { Button } from '../../ui';
  import CampaignList from './CampaignList.svelte';

  let { found, onbring }: { found: Found[]; onbring: (found: Found) => void } = $props();
</script>

<CampaignList
  title="From an earlier data folder"
  lede="That folder was deleted or replaced, but this computer still has its own copy of these."
  campaigns={found}
>
  {#snippet rest(each)}
    <small class="muted">Played {format(each.changedAt, 'd MMMM y')}</small>
    <Button
      small
      icon={ArchiveRestore}
      aria-label="Bring back {each.name}"
      onclick={() => onbring(each)}
    >
      Bring back
    </Button>
  {/snippet}
</CampaignList>
