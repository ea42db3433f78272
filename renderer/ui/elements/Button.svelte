<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    variant?: 'primary' | 'quiet' | 'danger';
    small?: boolean;
    icon?: LucideIcon;
    /** The name and tooltip of a button that shows only its icon. */
    label?: string;
    href?: string;
    /** Counts every click of a quick run, as a stepper must. Otherwise a double click is one. */
    repeats?: boolean;
  }

  let {
    variant,
    small = false,
    icon: Icon,
    label,
    href,
    repeats = false,
    onclick,
    children,
    class: extra,
    ...rest
  }: Props = $props();

  const classes = $derived(['button', variant, { small }, extra]);

  const click: Props['onclick'] = (event) => {
    if (event.detail > 1 && !repeats) event.preventDefault();
    else onclick?.(event);
  };
</script>

{#snippet content()}
  {#if Icon}<Icon size={small ? 15 : 17} aria-hidden="true" />{/if}
  {@render children?.()}
{/snippet}

{#if href}
  <a {href} class={classes} aria-label={label} title={label}>{@render content()}</a>
{:else}
  <button type="button" class={classes} aria-label={label} title={label} onclick={click} {...rest}>
    {@render content()}
  </button>
{/if}
