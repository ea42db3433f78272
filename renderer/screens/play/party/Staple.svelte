<!-- @component The rations or the water, as days left. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';

  interface Props {
    icon: LucideIcon;
    text: [headline: string, detail: string];
    warning?: string | false;
  }

  let { icon: Icon, text, warning }: Props = $props();
</script>

<div>
  <Icon size={26} strokeWidth={1.4} aria-hidden="true" />
  <p>
    <strong>{text[0]}</strong>
    <small class="muted">{text[1]}</small>
    {#if warning}<span class="tag" data-tone="warn">{warning}</span>{/if}
  </p>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding-top: var(--space-2);
    line-height: 1.2;
  }

  strong {
    display: block;
    font-family: var(--serif);
    font-size: var(--text-lg);
  }
</style>
