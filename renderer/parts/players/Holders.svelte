<!-- @component Who holds a role or a watch. A claim is inked in, and a suggestion pencilled. -->
<script lang="ts">
  import type { PublicPlace } from '../../../src/projections/players/board';

  let { holders }: Pick<PublicPlace, 'holders'> = $props();
</script>

{#each holders as { id, name, claimed }, index (id)}
  {index > 0 ? ', ' : ''}{#if claimed}
    <strong><bdi>{name}</bdi> <span role="img" aria-label="claimed">✓</span></strong>
  {:else}<bdi class="muted">{name}</bdi>{/if}
{:else}
  <span class="muted">Nobody</span>
{/each}

<style>
  strong span {
    color: var(--good);
  }
</style>
