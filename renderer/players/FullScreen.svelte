<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import Minimize from '@lucide/svelte/icons/minimize';
  import { dispatchShortcut, shortcut } from '../navigation/shortcuts.svelte';
  import Button from '../ui/elements/Button.svelte';

  let filling = $state<Element | null>(null);

  function toggle(): Promise<void> {
    return filling ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  }

  shortcut({ keys: ['f'], does: 'Fill the screen', run: toggle });
</script>

<svelte:window onkeydown={dispatchShortcut} />
<svelte:document bind:fullscreenElement={filling} />

<div>
  <Button
    variant="quiet"
    small
    icon={filling ? Minimize : Maximize}
    label={filling ? 'Leave the full screen (F)' : 'Fill the screen (F)'}
    onclick={toggle}
  />
</div>

<style>
  div {
    --control-sm: 1.4rem;
    position: fixed;
    inset: auto 0 0 auto;
    display: flex;
  }
</style>
