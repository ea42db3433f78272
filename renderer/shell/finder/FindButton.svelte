<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import { Button } from '../../ui';
  import { finder } from './open.svelte';
</script>

<span>
  <Button
    small
    variant="quiet"
    icon={Search}
    title="Find anything (Ctrl + K)"
    onclick={() => (finder.open = true)}
  >
    Find anything
  </Button>
</span>

<style>
  span {
    padding-inline: var(--space-1);
  }

  span > :global(.button) {
    color: var(--ink-soft);
    font-weight: 400;
  }
</style>
