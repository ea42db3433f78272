<script lang="ts">
  import type { PublicMember } from '../../src/projections/players/view';
  import Companion from './Companion.svelte';

  let { party }: { party: PublicMember[] } = $props();

  const columns = $derived(party.length > 12 ? 3 : party.length > 5 ? 2 : 1);
  const rows = $derived(Math.max(4, Math.ceil(party.length / columns)));
</script>

<section aria-labelledby="party" class={{ wide: columns > 1 }}>
  <h2 id="party" class="eyebrow">The party</h2>
  {#if party.length > 0}
    <ul class="plain" style:--columns={columns} style:--rows={rows}>
      {#each party as member (member.id)}<Companion {member} />{/each}
    </ul>
  {:else}
    <p class="prose muted">Nobody has joined yet.</p>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    min-width: 45vw;
  }

  .wide {
    min-width: 56vw;
  }

  ul {
    display: grid;
    grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 1fr));
    grid-auto-flow: column;
    column-gap: var(--space-5);
  }
</style>
