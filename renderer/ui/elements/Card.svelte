<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';

  interface Props extends HTMLAttributes<HTMLElement> {
    title?: string;
    actions?: Snippet;
  }

  let { title, actions, children, class: extra, ...rest }: Props = $props();

  const id = $props.id();
</script>

<section class={['card', 'stack', extra]} aria-labelledby={title ? id : undefined} {...rest}>
  {#if title || actions}
    <div class="row">
      {#if title}<h2 {id} class="title">{title}</h2>{/if}
      {#if actions}<div class="row push">{@render actions()}</div>{/if}
    </div>
  {/if}
  {@render children?.()}
</section>

<style>
  .card {
    padding: var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--paper-raised);
    box-shadow: var(--shadow);
  }

  .title {
    font-size: var(--text-lg);
  }
</style>
