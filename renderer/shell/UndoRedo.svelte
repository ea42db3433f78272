<script lang="ts">
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { Campaign } from '../campaign/current.svelte';
  import { shortcut } from '../navigation/shortcuts.svelte';
  import { announce, Button, formState, toast } from '../ui';

  let { campaign }: { campaign: Campaign } = $props();

  async function move(way: 'undo' | 'redo'): Promise<void> {
    if (campaign.head[way] === null) return toast(`There is nothing to ${way}.`);
    const attempt = formState();
    if (await attempt.run(campaign[way])) announce(way === 'undo' ? 'Undone.' : 'Redone.');
    else toast(attempt.message ?? '');
  }

  /** After a click, the next number or Enter is meant for the open question, not for this button. */
  const leaveFocus = (event: MouseEvent): void => event.preventDefault();

  shortcut({ keys: ['Mod+z'], does: 'Undo', run: () => move('undo') });
  shortcut({ keys: ['Mod+Shift+z', 'Mod+y'], does: 'Redo', run: () => move('redo') });
</script>

<Button
  variant="quiet"
  repeats
  icon={Undo2}
  label="Undo"
  disabled={campaign.head.undo === null}
  onmousedown={leaveFocus}
  onclick={() => move('undo')}
/>
<Button
  variant="quiet"
  repeats
  icon={Redo2}
  label="Redo"
  disabled={campaign.head.redo === null}
  onmousedown={leaveFocus}
  onclick={() => move('redo')}
/>
