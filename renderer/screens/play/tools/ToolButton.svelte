<script lang="ts">
  import { shortcut } from '../../../navigation/shortcuts.svelte';
  import type { Tool } from '../../../parts/rule-views/tool';
  import { Button } from '../../../ui';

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
