<!-- @component Stands where there is nothing yet, and says what to do next. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import Compass from '@lucide/svelte/icons/compass';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    icon?: LucideIcon;
    actions?: Snippet;
    children?: Snippet;
  }

  let { title, icon: Icon = Compass, actions, children }: Props = $props();
</script>

<div class="empty stack">
  <span><Icon size={34} strokeWidth={1.25} aria-hidden="true" /></span>
  <h2>{title}</h2>
  {#if children}<div class="muted">{@render children()}</div>{/if}
  {#if actions}<div class="row">{@render actions()}</div>{/if}
</div>

<style>
  .empty {
    align-items: center;
    max-width: 32rem;
    margin: auto;
    padding: var(--space-6) var(--space-4);
    text-align: center;
  }

  span {
    display: flex;
    padding: var(--space-4);
    border: 1px dashed var(--line-strong);
    border-radius: 50%;
    color: var(--accent);
  }

  .row {
    justify-content: center;
  }
</style>
