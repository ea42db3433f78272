<script lang="ts">
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { createQueue } from '../../src/base/queue';
  import type { HeadMove } from '../../src/log/ledger/ledger';
  import { stepWords } from '../../src/projections/history/step-words';
  import type { Campaign } from '../campaign/current.svelte';
  import { shortcut } from '../navigation/shortcuts.svelte';
  import { editsAtHand, movedWords, type Way } from '../navigation/undo.svelte';
  import { reasonOf } from '../storage/host/reason';
  import { Button, toast } from '../ui';

  let { campaign }: { campaign: Campaign } = $props();

  const enqueue = createQueue();
  const edits = $derived(editsAtHand());
  const can = (way: Way): boolean =>
    edits?.can(way) || (!edits?.only && campaign.head[way] !== null);

  async function move(way: Way): Promise<void> {
    if (edits?.can(way)) return toast(movedWords(way, edits.move(way)));
    if (edits?.only) return toast(`There is nothing to ${way} here.`);
    try {
      // Only the ledger knows what will move: an action may still be on its way to being stored.
      const moved = await campaign[way]();
      // One at a time, so that several quick presses are told in order.
      await enqueue(() => tell(way, moved));
    } catch (error) {
      toast(reasonOf(error));
    }
  }

  async function tell(way: Way, moved: HeadMove | null): Promise<void> {
    if (!moved) return toast(`There is nothing to ${way}.`);
    const [earlier, later] = way === 'undo' ? [moved.to, moved.from] : [moved.from, moved.to];
    if (earlier.head.tip === later.head.tip) return;
    toast(movedWords(way, await stepWords(campaign.log, earlier.head, later.head, later.state)));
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
  disabled={!can('undo')}
  onmousedown={leaveFocus}
  onclick={() => move('undo')}
/>
<Button
  variant="quiet"
  repeats
  icon={Redo2}
  label="Redo"
  disabled={!can('redo')}
  onmousedown={leaveFocus}
  onclick={() => move('redo')}
/>
