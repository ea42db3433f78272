<!-- @component Lays a grid on the one that is printed on its map, from clicks in the middle of hexes. -->
<script lang="ts">
  import { attempt, Refusal } from '../../../src/base/refusal';
  import type { HexGrid } from '../../../src/model/hex/grid';
  import { hexIn, typedHex } from '../../../src/model/hex/hex';
  import { lineUp } from '../../../src/model/hex/line-up';
  import type { Point } from '../../../src/model/map/line';
  import type { WorldMap } from '../../../src/model/map/map';
  import { currentCampaign } from '../../campaign/current.svelte';
  import HexMap from '../../parts/hexes/HexMap.svelte';
  import Dot from '../../parts/map/marks/Dot.svelte';
  import { Button, discardDraft, Form, keepDraft, Notice, Segmented, TextField } from '../../ui';

  let { grid, map, onclose }: { grid: HexGrid; map: WorldMap; onclose: () => void } = $props();

  const PROMPTS = [
    'Click the centre of a printed hex.',
    'Now the centre of one that touches it.',
    'Now one about five hexes off, on a slant.',
    'Click others further off, until it fits.',
  ];

  const campaign = currentCampaign();
  const draft = keepDraft(
    'line-up',
    () => ({ clicks: [] as Point[], number: '', shifted: grid.shifted }),
    { about: () => grid.id },
  );

  const numbering = $derived({ first: grid.first, shifted: draft.shifted });
  const lining = $derived(
    draft.clicks.length < 2
      ? undefined
      : attempt(() =>
          lineUp(map, $state.snapshot(draft.clicks), {
            ...numbering,
            numbered: hexIn(draft.number),
          }),
        ),
  );
  /** Until there is a new one to show, the old grid would only hide the print. */
  const tried = $derived(
    lining && !(lining instanceof Refusal)
      ? { ...grid, ...lining }
      : draft.clicks.length > 0
        ? { ...grid, rows: 0 }
        : grid,
  );

  async function save(): Promise<void> {
    const numbered = draft.number.trim() ? typedHex(draft.number) : undefined;
    const frame = { ...grid, ...lineUp(map, draft.clicks, { ...numbering, numbered }) };
    await campaign.give({ type: 'SaveGrid', id: grid.id, frame });
    onclose();
  }

  function cancel(): void {
    discardDraft(draft);
    onclose();
  }
</script>

<HexMap grid={tried} onpoint={(point) => draft.clicks.push(point)}>
  {#each draft.clicks as click, index (index)}
    <Dot kind="point" at={click} ondrop={(to) => (draft.clicks[index] = to)} />
  {/each}
</HexMap>
<div class="panel">
  <Form {draft} onsubmit={save}>
    <h2>Line up the grid</h2>
    <p class="prose" role="status"><strong>{PROMPTS[Math.min(draft.clicks.length, 3)]}</strong></p>
    <small class="muted">
      A point can be dragged. The arrow keys and <kbd>Enter</kbd> place them too.
    </small>
    {#if lining instanceof Refusal}<Notice tone="warn">{lining.message}</Notice>{/if}
    <TextField
      label="First hex’s printed number (optional)"
      name="hex"
      placeholder="0304"
      bind:value={draft.number}
    />
    <Segmented
      label={tried.flat ? 'Lower columns' : 'Indented rows'}
      small
      options={[
        { value: 'even' as const, label: 'Even' },
        { value: 'odd' as const, label: 'Odd' },
      ]}
      bind:value={draft.shifted}
    />
    <div class="row">
      <Button type="submit" variant="primary">Line it up</Button>
      {#if draft.clicks.length > 0}<Button onclick={() => draft.clicks.pop()}>
          Back a point
        </Button>{/if}
      <Button variant="quiet" onclick={cancel}>Leave it as it is</Button>
    </div>
  </Form>
</div>
