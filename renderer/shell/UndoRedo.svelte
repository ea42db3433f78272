<script lang="ts">
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { createQueue } from '../../src/base/queue';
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
    if (!can(way)) return toast(`There is nothing to ${way}${edits?.only ? ' here' : ''}.`);
    if (edits?.can(way)) return toast(movedWords(way, edits.move(way)));
    // One at a time, so that each of several quick presses is told truly.
    await enqueue(() => moveCampaign(way)).catch((error) => toast(reasonOf(error)));
  }

  async function moveCampaign(way: Way): Promise<void> {
    const { head, state, log } = campaign;
    await campaign[way]();
    if (campaign.head.tip === head.tip) return;
    const what = await (way === 'undo'
      ? stepWords(log, campaign.head, head, state)
      : stepWords(log, head, campaign.head, campaign.state));
    toast(movedWords(way, what));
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
