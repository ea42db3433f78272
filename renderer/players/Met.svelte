<script lang="ts">
  import type { PublicPage } from '../../src/projections/players/met';

  let { pages }: { pages: PublicPage[] } = $props();
</script>

<section class="columns" aria-label="People and places">
  {#each pages as { name, about } (name)}
    <p dir="auto"><strong>{name}.</strong> {about}</p>
  {/each}
</section>

<style>
  section {
    --gap: var(--space-5);
    padding-top: var(--space-2);
    border-top: 3px double var(--line);
  }

  p {
    display: -webkit-box;
    overflow: hidden;
    font: var(--text-md) / 1.25 var(--serif);
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  strong {
    color: var(--accent);
  }
</style>
