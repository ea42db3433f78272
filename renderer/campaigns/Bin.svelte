<script lang="ts">
  import ArchiveRestore from '@lucide/svelte/icons/archive-restore';
  import { format } from 'date-fns';
  import type { Cover } from '../../src/log/cover';
  import { Button } from '../ui';

  let { covers, onrestore }: { covers: Cover[]; onrestore: (cover: Cover) => void } = $props();
</script>

<section class="stack" aria-labelledby="bin">
  <div>
    <h2 id="bin">The bin</h2>
    <p class="muted">A deleted campaign waits here, whole, until you want it back.</p>
  </div>
  <ul class="plain">
    {#each covers as cover (cover.id)}
      <li>
        <span class="truncate" dir="auto" title={cover.name}>{cover.name}</span>
        <small class="muted">Deleted {format(cover.changedAt, 'd MMMM y')}</small>
        <Button
          small
          icon={ArchiveRestore}
          aria-label="Restore {cover.name}"
          onclick={() => onrestore(cover)}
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
