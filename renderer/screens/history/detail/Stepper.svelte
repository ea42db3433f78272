<!-- @component Steps or plays through the entries, keeping to the branch on which it began. -->
<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import StepBack from '@lucide/svelte/icons/step-back';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import { descendsFrom, entryAfter } from '../../../../src/projections/history/branches';
  import type { Listed } from '../../../../src/projections/history/survey';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import { shortcut } from '../../../navigation/shortcuts.svelte';
  import { Button } from '../../../ui';
  import type { History } from '../model/history.svelte';

  interface Props {
    history: History;
    entry: Listed | undefined;
    onpick: (entry: number | undefined) => void;
  }

  let { history, entry, onpick }: Props = $props();

  const PLAY_STEP_MS = 1100;
  const campaign = currentCampaign();
  let playing = $state(false);
  /** Where stepping back began, so that stepping forward retraces it past a fork. */
  let steps = $state.raw<{ from: number; to: number }>();

  const origin = $derived(steps?.to === entry?.n ? steps?.from : entry?.n);
  const before = $derived((entry ? entry.parent : campaign.head.tip) ?? undefined);
  const after = $derived.by(() => {
    const { tree } = history;
    if (!entry || origin === undefined) return undefined;
    const [on, towards] = [tree.branchOf[entry.n], tree.branchOf[origin]];
    return on && entryAfter(tree, towards && descendsFrom(towards, on) ? towards : on, entry.n);
  });

  function step(to: number | undefined): void {
    if (to === undefined) return;
    steps = { from: origin ?? to, to };
    onpick(to);
  }

  $effect(() => {
    const next = after;
    if (next === undefined) playing = false;
    if (!playing) return;
    const timer = setTimeout(() => {
      if (document.querySelector('dialog:modal')) playing = false;
      else step(next);
    }, PLAY_STEP_MS);
    return () => clearTimeout(timer);
  });

  shortcut({ keys: ['ArrowLeft'], does: 'Step back', run: () => step(before) });
  shortcut({ keys: ['ArrowRight'], does: 'Step forward', run: () => step(after) });
  shortcut({ keys: ['p'], does: 'Play forward, or pause', run: () => (playing = !playing) });
  shortcut({ keys: ['Escape'], does: 'Return to the present', run: () => onpick(undefined) });
</script>

<div class="row">
  <Button
    variant="quiet"
    icon={StepBack}
    label="Step back"
    repeats
    disabled={before === undefined}
    onclick={() => step(before)}
  />
  <Button
    variant="quiet"
    icon={playing ? Pause : Play}
    label={playing ? 'Pause' : 'Play forward'}
    disabled={after === undefined}
    onclick={() => (playing = !playing)}
  />
  <Button
    variant="quiet"
    icon={StepForward}
    label="Step forward"
    repeats
    disabled={after === undefined}
    onclick={() => step(after)}
  />
  {#if entry}
    <Button class="push" small variant="quiet" onclick={() => onpick(undefined)}>
      Return to the present
    </Button>
  {/if}
</div>

<style>
  div {
    --gap: 0;
    padding: var(--space-1) var(--space-2);
    border-bottom: 1px solid var(--line);
  }
</style>
