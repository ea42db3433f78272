<!-- @component The legs being drawn, with the fields of the one in hand. -->
<script lang="ts">
  import LocateFixed from '@lucide/svelte/icons/locate-fixed';
  import Plus from '@lucide/svelte/icons/plus';
  import Split from '@lucide/svelte/icons/split';
  import Undo from '@lucide/svelte/icons/undo-2';
  import X from '@lucide/svelte/icons/x';
  import { counted } from '../../../../src/base/phrases';
  import { RULE_SETS } from '../../../../src/campaign/registry';
  import { measured } from '../../../../src/model/map/drawing';
  import type { Point } from '../../../../src/model/map/line';
  import { tidyMiles } from '../../../../src/model/route/leg';
  import { hrefTo } from '../../../navigation/router.svelte';
  import { shortcut } from '../../../navigation/shortcuts.svelte';
  import { undoHere } from '../../../navigation/undo.svelte';
  import RecordJourneyDialog from '../../../parts/world/RecordJourneyDialog.svelte';
  import { viewsOf } from '../../../rules/views';
  import { announce, Button, Segmented } from '../../../ui';
  import LegFields from './LegFields.svelte';
  import type { Pen } from './pen.svelte';

  interface Props {
    pen: Pen;
    /** Whether these are new legs for the journey under way. */
    changing: boolean;
    /** Gives the map the focus, and brings a point under its crosshair. */
    toMap: (point?: Point) => void;
    /** Begins the line where the party is, if that is on this map. */
    onstart?: () => void;
    onclose: () => void;
  }

  let { pen, changing, toMap, onstart, onclose }: Props = $props();

  let recording = $state(false);

  const { draft, points } = $derived(pen);
  const miles = $derived(tidyMiles(draft.legs.reduce((sum, leg) => sum + (leg.miles || 0), 0)));
  const prompt = $derived.by(() => {
    if (pen.picked !== undefined)
      return 'Enter moves this point to the crosshair. Delete removes it.';
    if (points.length > 1)
      return 'Click to go on. Drag a point to move it, or right-click to remove it.';
    if (draft.legs[pen.index]?.path)
      return 'This leg is on another map. Drawing here replaces that line.';
    return points.length > 0
      ? 'Click each bend in the way.'
      : 'Click where this leg begins, or use the arrow keys and Enter.';
  });

  function pick(step: number): void {
    const to = (pen.picked ?? (step < 0 ? points.length : pen.fixed - 1)) + step;
    pen.picked = points[to] && !pen.isFixed(to) ? to : undefined;
    announce(
      pen.picked === undefined ? 'No point is picked.' : `Point ${to + 1} of ${points.length}.`,
    );
    toMap(points[to]);
  }

  function andToMap(change: () => void): () => void {
    return () => {
      change();
      toMap();
    };
  }

  const nextLeg = andToMap(() => pen.nextLeg());
  const undo = andToMap(() => pen.undo());

  function goOnByEnter(event: KeyboardEvent): void {
    const typing = event.target instanceof HTMLInputElement && !event.isComposing;
    if (typing && event.key === 'Enter') nextLeg();
  }

  // Once drawing has been taken back, one press too many must not reach the campaign.
  let tookBack = $state(false);
  undoHere(() => ({
    // This is asked once more as the panel closes, when the pen has gone.
    can: (way) => way === 'undo' && pen?.canUndo,
    move() {
      tookBack = true;
      undo();
      return 'the last change to the drawing.';
    },
    only: changing || tookBack,
  }));
  shortcut({ keys: ['n'], does: 'Go on to the next leg', run: nextLeg });
  shortcut({ keys: ['['], does: 'Pick the point before', run: () => pick(-1) });
  shortcut({ keys: [']'], does: 'Pick the point after', run: () => pick(1) });
  shortcut({
    keys: ['Backspace', 'Delete'],
    does: 'Remove the picked point, or the last',
    run: () => pen.removePoint(),
  });
  shortcut({
    keys: ['Escape'],
    does: 'Let go of the point, or stop drawing',
    run: () => (pen.picked === undefined ? onclose() : (pen.picked = undefined)),
  });
</script>

<header class="row">
  <h2>{changing ? 'Change the route' : 'Draw a route'}</h2>
  <Button small variant="quiet" class="push" onclick={onclose}>Close</Button>
</header>
{#if !changing}
  <Segmented
    small
    hideLabel
    label="Rules"
    options={Object.entries(RULE_SETS).map(([value, { title }]) => ({ value, label: title }))}
    bind:value={draft.rules}
  />
{/if}
<p class="prompt muted">{prompt}</p>
{#if onstart && !changing && pen.index === 0 && points.length === 0}
  <Button small icon={LocateFixed} onclick={andToMap(onstart)}>Start where the party is</Button>
{/if}
<ol class="plain" aria-label="Legs" onkeydowncapture={goOnByEnter}>
  {#each draft.legs as leg, index (leg)}
    <li>
      {#if index === pen.index}
        <div class="open" {@attach (fields) => fields.scrollIntoView({ block: 'nearest' })}>
          <div class="row">
            <h3 class="eyebrow">Leg {index + 1}</h3>
            {#if !changing || index > pen.first}
              <Button
                small
                variant="quiet"
                class="push"
                icon={X}
                label="Remove leg {index + 1}"
                onclick={andToMap(() => pen.removeLeg())}
              />
            {/if}
          </div>
          <LegFields
            bind:leg={() => leg, (changed) => (draft.legs[index] = changed)}
            {index}
            inputs={viewsOf(draft).plan.inputs}
            measured={measured(pen.map(), leg)}
          />
        </div>
      {:else}
        <button class="shut" disabled={index < pen.first} onclick={andToMap(() => pen.take(index))}>
          <span class="muted">{index + 1}</span>
          <bdi class="truncate">{leg.name.trim() || 'No name yet'}</bdi>
          <small class="push muted">
            {[leg.miles && counted(leg.miles, 'mile'), !leg.path && 'not drawn']
              .filter(Boolean)
              .join(', ')}
          </small>
        </button>
      {/if}
    </li>
  {/each}
</ol>
<div class="row">
  <Button small icon={Plus} onclick={nextLeg}>Next leg <kbd aria-hidden="true">N</kbd></Button>
  <Button small repeats icon={Undo} disabled={!pen.canUndo} onclick={undo}>Take back</Button>
  {#if pen.canTurnOff}
    <Button small icon={Split} onclick={andToMap(() => pen.turnOff())}>Turn off here</Button>
  {/if}
</div>
<footer class="row">
  <p><strong>{counted(miles, 'mile')}</strong></p>
  <Button variant="primary" class="push" href={hrefTo('plan', changing ? { change: 1 } : {})}>
    Review the plan
  </Button>
</footer>
{#if !changing && miles > 0}
  <Button small variant="quiet" onclick={() => (recording = true)}>
    Record it without playing
  </Button>
{/if}
{#if recording}<RecordJourneyDialog
    drawn
    onsaved={onclose}
    onclose={() => (recording = false)}
  />{/if}

<style>
  .prompt {
    min-height: 2lh;
    font: italic var(--text-md) / 1.2 var(--serif);
  }

  ol {
    position: relative;
    min-height: 6rem;
    overflow-y: auto;
  }

  .open {
    margin-block: var(--space-1);
    padding: var(--space-1) var(--space-2) var(--space-2);
    border-inline-start: 3px solid var(--info);
    background: var(--paper-sunk);
  }

  .shut {
    width: 100%;
    border: 0;
    outline-offset: -2px;
    font: var(--text-md) var(--serif);
    font-variant-numeric: lining-nums;
  }

  .shut:not(:hover) {
    background: none;
  }

  small {
    flex: none;
    font-family: var(--sans);
  }

  footer {
    margin-top: auto;
    padding-top: var(--space-2);
    border-top: 3px double var(--line);
  }

  strong {
    font: 600 var(--text-lg) var(--serif);
    font-variant-numeric: lining-nums;
  }
</style>
