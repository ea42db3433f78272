<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    lede?: string;
    actions?: Snippet;
    /** Fills the window, for a map or a list that scrolls itself: give that child `flex: 1`. */
    fill?: boolean;
    children: Snippet;
  }

  let { title, lede, actions, fill, children }: Props = $props();
</script>

<div class={['page', 'stack', { fill }]}>
  <header class="row">
    <div>
      <h1>{title}</h1>
      {#if lede}<p>{lede}</p>{/if}
    </div>
    {#if actions}<div class="row">{@render actions()}</div>{/if}
  </header>
  {@render children()}
</div>

<style>
  .page {
    --gap: var(--space-4);
    max-width: 84rem;
    margin-inline: auto;
    padding: var(--space-4) clamp(var(--space-4), 2.5vw, var(--space-6)) var(--space-5);
  }

  .fill {
    max-width: none;
    height: 100%;
    min-height: 30rem;
    padding-bottom: var(--space-4);
  }

  header {
    align-items: end;
    padding-bottom: var(--space-2);
    border-bottom: 3px double var(--line);
  }

  header > :first-child {
    flex: 1 1 16rem;
    min-width: 0;
  }

  p {
    color: var(--ink-soft);
    font: italic 1.0625rem / 1.35 var(--serif);
  }
</style>
