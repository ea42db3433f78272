<!-- @component Who takes each role and watch, while they are being chosen. -->
<script lang="ts">
  import type { PublicBoard } from '../../src/projections/players/board';
  import Holders from '../parts/players/Holders.svelte';

  let { board }: { board: PublicBoard } = $props();

  const roles = $derived(
    [...board.roles, ...board.house].filter(({ id, holders }) => id !== 'none' || holders.length),
  );
</script>

<section aria-label="Roles and watches">
  <h2 class="eyebrow">{board.title}</h2>
  <div>
    {#each [roles, board.watch].filter(({ length }) => length > 0) as places, index (index)}
      <dl>
        {#each places as { id, name, holders } (id)}
          <div>
            <dt class="truncate">{name}</dt>
            <dd class="truncate"><Holders {holders} /></dd>
          </div>
        {/each}
      </dl>
    {/each}
  </div>
</section>

<style>
  section {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-4);
    padding: var(--space-1) var(--space-3);
    border-radius: var(--radius);
    background: var(--paper-sunk);
  }

  h2 {
    max-width: 6rem;
  }

  section > div {
    display: flex;
    flex: 1;
    gap: var(--space-4);
    min-width: 0;
  }

  dl {
    display: flex;
    flex: auto;
    gap: var(--space-4);
    min-width: 0;
  }

  dl + dl {
    padding-inline-start: var(--space-4);
    border-inline-start: 1px solid var(--line-strong);
  }

  dl > div {
    flex: auto;
    min-width: 0;
  }

  dt {
    color: var(--accent);
    font: italic var(--text-sm) / 1.2 var(--serif);
  }

  dd {
    font: var(--text-md) / 1.3 var(--serif);
  }
</style>
