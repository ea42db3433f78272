<script lang="ts">
  import { shortcut } from '../../shell/shortcuts.svelte';
  import { Button } from '../../ui';
  import type { Action } from './action';

  let { action, onpick }: { action: Action; onpick: (action: Action) => void } = $props();

  // svelte-ignore state_referenced_locally
  const { label, icon, key, prominent } = action;
  if (key) shortcut({ keys: [key], does: label, run: () => onpick(action) });
</script>

<Button
  {icon}
  variant={prominent ? undefined : 'quiet'}
  small={prominent}
  aria-keyshortcuts={key}
  onclick={() => onpick(action)}
>
  {label}
  {#if key && !prominent}<kbd class="push muted" aria-hidden="true">{key.toUpperCase()}</kbd>{/if}
</Button>
