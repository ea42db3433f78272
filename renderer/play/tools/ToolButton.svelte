<script lang="ts">
  import { shortcut } from '../../shell/shortcuts.svelte';
  import { Button } from '../../ui';
  import type { Tool } from './tool';

  let { tool, onpick }: { tool: Tool; onpick: (tool: Tool) => void } = $props();

  // svelte-ignore state_referenced_locally
  const { label, icon, key, prominent } = tool;
  if (key) shortcut({ keys: [key], does: label, run: () => onpick(tool) });
</script>

<Button
  {icon}
  variant={prominent ? undefined : 'quiet'}
  small={prominent}
  aria-keyshortcuts={key}
  onclick={() => onpick(tool)}
>
  {label}
  {#if key && !prominent}<kbd class="push muted" aria-hidden="true">{key.toUpperCase()}</kbd>{/if}
</Button>
