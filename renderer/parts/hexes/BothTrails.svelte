<!-- @component The true trails of two futures on one grid. -->
<script lang="ts">
  import type { HexGrid } from '../../../src/model/hex/grid';
  import { hexName } from '../../../src/model/hex/hex';
  import { layoutOf } from '../../../src/model/hex/layout';
  import type { Point } from '../../../src/model/map/line';
  import type { TrailsApart } from '../../../src/projections/route/trails-apart';
  import { brushLookup, drawLattice, drawPaint, easelFor, type Easel } from './drawing/hexes';
  import { drawKey } from './drawing/key';

  let { trails, titles }: { trails: TrailsApart; titles: [string, string] } = $props();

  const [WIDTH, HEIGHT] = [1000, 200];

  const { grid, marks, lines, ends } = $derived(trails);
  const { corner, scale } = $derived(
    frameOf(
      grid,
      lines.flatMap((side) => side.flat()),
    ),
  );
  const framed = ([x, y]: Point): Point => [(x - corner[0]) * scale, (y - corner[1]) * scale];

  function cleared(canvas: HTMLCanvasElement): Easel {
    const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
    pen.reset();
    return easelFor(pen, grid, corner, 2 * scale, 2);
  }

  function frameOf(grid: HexGrid, points: Point[]): { corner: Point; scale: number } {
    const { radius } = layoutOf(grid);
    const [[left, right], [top, bottom]] = ([0, 1] as const).map((axis) => {
      const values = points.map((point) => point[axis]).sort((a, b) => a - b);
      return [(values[0] ?? 0) - 2 * radius, (values.at(-1) ?? 0) + 2 * radius];
    }) as [Point, Point];
    const scale = Math.min(WIDTH / (right - left), HEIGHT / (bottom - top), 24 / radius);
    return {
      scale,
      corner: [(left + right - WIDTH / scale) / 2, (top + bottom - HEIGHT / scale) / 2],
    };
  }
</script>

<figure>
  <div class="daylight">
    <canvas
      width={2 * WIDTH}
      height={2 * HEIGHT}
      {@attach (canvas) => {
        const easel = cleared(canvas);
        drawPaint(easel, easel.hexes(), false);
        drawLattice(easel, easel.hexes(), brushLookup(grid));
      }}
    ></canvas>
    <svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="Both trails">
      {#each ['halo', 'ink'] as part (part)}
        {#each lines as side, index (index)}
          {const [x, y] = $derived(framed(side.at(-1)?.at(-1) ?? [-1e6, 0]))}
          <g class={[part, `side-${index}`]}>
            <path d={side.map((line) => `M${line.map(framed).join(' ')}`).join('')} />
            <circle cx={x} cy={y} r={index ? 3 : 5} />
          </g>
        {/each}
      {/each}
    </svg>
    <canvas
      width={2 * WIDTH}
      height={2 * HEIGHT}
      {@attach (canvas) => drawKey(cleared(canvas), marks)}
    ></canvas>
  </div>
  <figcaption class="row">
    {#each ends as last, index (index)}
      <small>
        <svg class="daylight ink side-{index}" viewBox="0 0 32 12" aria-hidden="true">
          <path d="M3 6h26" />
        </svg>
        <bdi>{titles[index]}</bdi>{last ? `, to ${hexName(last)}` : ''}
      </small>
    {/each}
  </figcaption>
</figure>

<style>
  figure {
    display: grid;
    gap: var(--space-1);
    margin: 0;
  }

  div {
    display: grid;
    border: 1px solid var(--line-strong);
    background: var(--paper-sunk);

    > * {
      grid-area: 1 / 1;
      width: 100%;
    }
  }

  svg {
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  path {
    fill: none;
  }

  .halo {
    stroke: var(--paper-raised);
    stroke-width: 7;
  }

  .ink.side-0 {
    fill: var(--accent);
    stroke: var(--accent);
    stroke-width: 4;
  }

  .ink.side-1 {
    fill: var(--info);
    stroke: var(--info);
    stroke-width: 3;

    path {
      stroke-dasharray: 6 6;
    }
  }

  small svg {
    display: inline;
    width: 2rem;
    border-radius: var(--radius);
    background: var(--paper-raised);
    vertical-align: middle;
  }
</style>
