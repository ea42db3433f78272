<script lang="ts">
  import type { PublicPage } from '../../src/projections/players/met';

  let { pages, portraits }: { pages: PublicPage[]; portraits: Record<string, string> } = $props();
</script>

<section class="columns" aria-label="People and places">
  {#each pages as { name, about, picture } (name)}
    <div>
      {#if picture && portraits[picture]}<img src={portraits[picture]} alt={name} />{/if}
      <p dir="auto"><strong>{name}.</strong> {about}</p>
    </div>
  {/each}
</section>

<style>
  section {
    --gap: var(--space-5);
    padding-top: var(--space-2);
    border-top: 3px double var(--line);
  }

  div {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }

  img {
    flex: none;
    width: 3.5rem;
    height: 3.5rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    object-fit: cover;
    object-position: center 20%;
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
