<!-- @component A grid and its key on the enclosing map. A stroke redraws only the tiles that it touches. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { HexGrid } from '../../../src/model/hex/grid';
  import { boxOfChanges, valueAt, type Layer } from '../../../src/model/hex/layer';
  import { layoutOf } from '../../../src/model/hex/layout';
  import type { KeyMark } from '../../../src/projections/route/key-marks';
  import { brushLookup, drawLattice, drawPaint, outlineOf, type Easel } from './drawing/hexes';
  import { drawKey, LABEL_FONT } from './drawing/key';
  import DrawnTiles from './DrawnTiles.svelte';

  interface Props {
    grid: HexGrid;
    marks: readonly KeyMark[];
    /** Whether a picture lies beneath. */
    tint: boolean;
    /** If given, every hex but these is veiled. */
    open?: Layer;
  }

  let { grid, marks, tint, open }: Props = $props();

  let land = $state<DrawnTiles>();
  let labels = $state<DrawnTiles>();

  function drawLand(easel: Easel): void {
    const [hexes, shown] = [easel.hexes(), open];
    drawPaint(easel, hexes, tint);
    drawLattice(easel, hexes, brushLookup(grid));
    if (!shown) return;
    easel.pen.fillStyle = '#2b241b8c';
    easel.pen.fill(
      outlineOf(
        easel,
        hexes.filter((hex) => valueAt(shown, hex) === 0),
      ),
    );
  }

  const frame = $derived(
    JSON.stringify({ ...grid, paint: 0, key: 0, mapped: 0, revealed: 0, treks: 0 }),
  );
  const keyLook = $derived(frame + JSON.stringify(marks));
  let drawn: { look: string; paint: Layer; open: Layer } | undefined;

  $effect(() => {
    const [was, now] = [
      drawn,
      (drawn = { look: [frame, tint, !open].join(), paint: grid.paint, open: open ?? [] }),
    ];
    if (!was) return;
    if (was.look !== now.look) return untrack(() => land?.redraw());
    const { centre } = layoutOf(grid);
    for (const box of [boxOfChanges(was.paint, now.paint), boxOfChanges(was.open, now.open)]) {
      if (!box) continue;
      const [[left, top], [right, bottom]] = box;
      untrack(() => land?.redraw(centre([left - 2, top - 2]), centre([right + 2, bottom + 2])));
    }
  });

  $effect(() => {
    void keyLook;
    void document.fonts.load(LABEL_FONT).then(() => labels?.redraw());
  });
</script>

<DrawnTiles bind:this={land} {grid} pane="tilePane" draw={drawLand} />
{#if marks.length > 0}
  <!-- This pane lies above the trails and below the pins. -->
  <DrawnTiles bind:this={labels} {grid} pane="shadowPane" draw={(easel) => drawKey(easel, marks)} />
{/if}
