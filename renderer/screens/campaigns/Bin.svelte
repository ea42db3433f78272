<script lang="ts">
  import ArchiveRestore from '@lucide/svelte/icons/archive-restore';
  import { format } from 'date-fns';
  import type { CampaignSummary } from '../../../src/log/format/summary';
  import { Button } from '../../ui';

  let {
    summaries,
    onrestore,
  }: { summaries: CampaignSummary[]; onrestore: (summary: CampaignSummary) => void } = $props();
</script>

<section class="stack" aria-labelledby="bin">
  <div>
    <h2 id="bin">The bin</h2>
    <p class="muted">A deleted campaign waits here, whole, until you want it back.</p>
  </div>
  <ul class="plain">
    {#each summaries as summary (summary.id)}
      <li>
        <span class="truncate" dir="auto" title={summary.name}>{summary.name}</span>
        <small class="muted">Deleted {format(summary.changedAt, 'd MMMM y')}</small>
        <Button
          small
          icon={ArchiveRestore}
          aria-label="Restore {summary.name}"
          onclick={() => onrestore(summary)}
        >
          Restore
        </Button>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    --gap: var(--space-2);
    max-width: 42rem;
  }

  h2 {
    font-size: var(--text-lg);
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: center;
    gap: var(--space-3);
    padding-block: var(--space-1);
    border-top: 1px solid var(--line);
  }

  span {
    font: 500 1.125rem var(--serif);
  }
</style>
