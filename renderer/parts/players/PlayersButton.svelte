<!-- @component In the DM's window: opens the players' window, and keeps it up to date. -->
<script lang="ts">
  import Presentation from '@lucide/svelte/icons/presentation';
  import { shortcut } from '../../navigation/shortcuts.svelte';
  import { host } from '../../storage/host/host';
  import { Button, toast } from '../../ui';
  import { showPlayers } from './showing.svelte';

  const DOES = 'Open the players’ window';

  let opened: Window | null = null;

  function open(): void {
    if (!opened || opened.closed) {
      opened = window.open('players.html', 'waylog-players', 'popup,width=1280,height=720');
    }
    if (!opened) {
      return toast(
        'The browser blocked the players’ window. Allow pop-ups for Waylog, and try again.',
      );
    }
    opened.focus();
    // In Electron that raises nothing. A host that has stopped has no window to raise.
    host.raisePlayers().catch(() => {});
  }

  showPlayers();
  shortcut({ keys: ['v'], does: DOES, run: open });
</script>

<Button variant="quiet" icon={Presentation} label={DOES} onclick={open} />
