<script lang="ts">
  import { listed } from '../../../src/base/phrases';
  import type { AwaitedRoll } from '../../../src/projections/players/awaited';

  let { rolls }: { rolls: AwaitedRoll[] } = $props();

  const titles = $derived([...new Set(rolls.map(({ title }) => title))]);
  const whose = (title: string): string =>
    listed([...new Set(rolls.filter((roll) => roll.title === title).map(({ name }) => name))]);
</script>

<p role="status">
  <span class="eyebrow">Waiting for</span>
  {#each titles as title (title)}
    <span><strong><bdi>{whose(title)}</bdi></strong> <i>{title}</i></span>
  {/each}
</p>

<style>
  p {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 var(--space-4);
    max-height: 6.5rem;
    padding: var(--space-2) var(--space-3);
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--accent-wash);
    font: var(--text-lg) / 1.3 var(--serif);
  }
</style>
