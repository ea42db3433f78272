import { onGrid, type Brush, type HexGrid } from '../../../../src/model/hex/grid';
import { HEADINGS, hexNumber, neighbour, type Hex } from '../../../../src/model/hex/hex';
import { valueAt } from '../../../../src/model/hex/layer';
import { layoutOf, type HexLayout } from '../../../../src/model/hex/layout';
import type { Point } from '../../../../src/model/map/line';
import { glyphSprite } from './glyphs';

export type Pen2D = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** A canvas that shows part of a grid's sheet. */
export interface Easel {
  pen: Pen2D;
  grid: HexGrid;
  layout: HexLayout;
  /** The canvas's pixels for one of the sheet's, and for one of the screen's. */
  scale: number;
  density: number;
  /** A hex's centre on the canvas. */
  at(hex: Hex): Point;
  /** The grid's hexes that lie on the canvas. */
  hexes(): Hex[];
}

export const [PAPER, INK, RED] = ['#f6efdc', '#2b241b', '#93361c'];

/** A hex's radius on screen from which each detail is drawn. */
const FROM = { outline: 3, lines: 5, glyphs: 9, numbers: 19 };

/** `corner` is the point of the sheet at the canvas's top left. */
export function easelFor(
  pen: Pen2D,
  grid: HexGrid,
  corner: Point,
  scale: number,
  density = 1,
): Easel {
  const layout = layoutOf(grid);
  const { first, columns, rows } = grid;
  const at = (hex: Hex): Point => {
    const [x, y] = layout.centre(hex);
    return [(x - corner[0]) * scale, (y - corner[1]) * scale];
  };
  function hexes(): Hex[] {
    const { width, height } = pen.canvas;
    const [left, top] = layout.hexAt(corner);
    const [right, bottom] = layout.hexAt([corner[0] + width / scale, corner[1] + height / scale]);
    const all: Hex[] = [];
    for (let row = Math.max(first, top - 1); row <= Math.min(first + rows - 1, bottom + 1); row++)
      for (
        let column = Math.max(first, left - 1);
        column <= Math.min(first + columns - 1, right + 1);
        column++
      )
        all.push([column, row]);
    return all;
  }
  return { pen, grid, layout, scale, density, at, hexes };
}

/** A hex's radius in the screen's pixels. */
export function shownRadius({ layout, scale, density }: Easel): number {
  return (layout.radius * scale) / density;
}

export function outlineOf(easel: Easel, hexes: readonly Hex[]): Path2D {
  const corners = easel.layout.corners.map(([x, y]): Point => [x * easel.scale, y * easel.scale]);
  const radius = easel.layout.radius * easel.scale;
  const tiny = shownRadius(easel) < FROM.outline;
  const path = new Path2D();
  for (const hex of hexes) {
    const [x, y] = easel.at(hex);
    if (tiny) path.rect(x - radius, y - radius, 2 * radius, 2 * radius);
    // Left open, since closing each of many subpaths takes time that grows with their number.
    else
      corners.forEach(([dx, dy], index) =>
        index ? path.lineTo(x + dx, y + dy) : path.moveTo(x + dx, y + dy),
      );
  }
  return path;
}

/** Calls back with each side of each hex: its two ends on the canvas, and the hex beyond it. */
export function eachSide(
  easel: Easel,
  hexes: readonly Hex[],
  each: (ends: [number, number, number, number], hex: Hex, beyond: Hex, heading: number) => void,
): void {
  const { grid, layout, scale } = easel;
  // Which hex lies beyond a side depends only on whether this one's column, or row, is odd.
  const sides = [0, 1].map((odd) =>
    HEADINGS.map((heading) => {
      const next = neighbour(grid, [odd, odd], heading);
      const [[x, y], [toX, toY]] = [layout.centre([odd, odd]), layout.centre(next)];
      const away = ([dx, dy]: Point): number => Math.hypot(x + dx - toX, y + dy - toY);
      const [from, to] = layout.corners.toSorted((a, b) => away(a) - away(b)) as [Point, Point];
      return { heading, step: [next[0] - odd, next[1] - odd] as Hex, from, to };
    }),
  );
  for (const hex of hexes) {
    const [x, y] = easel.at(hex);
    for (const { heading, step, from, to } of sides[hex[grid.flat ? 0 : 1] & 1] ?? [])
      each(
        [x + from[0] * scale, y + from[1] * scale, x + to[0] * scale, y + to[1] * scale],
        hex,
        [hex[0] + step[0], hex[1] + step[1]],
        heading,
      );
  }
}

export function addSide(path: Path2D, [x, y, toX, toY]: [number, number, number, number]): void {
  path.moveTo(x, y);
  path.lineTo(toX, toY);
}

/** From 0 to 1, and always the same for one hex, so that no two look quite alike. */
function whim([column, row]: Hex): number {
  const mixed = Math.sin(column * 127.1 + row * 311.7) * 43_758.5453;
  return mixed - Math.floor(mixed);
}

function grouped<Key>(hexes: readonly Hex[], keyOf: (hex: Hex) => Key): Map<Key, Hex[]> {
  const groups = new Map<Key, Hex[]>();
  for (const hex of hexes) {
    const key = keyOf(hex);
    if (!groups.get(key)?.push(hex)) groups.set(key, [hex]);
  }
  return groups;
}

/** Each hex in its brush's colour, with its country's sign. As a `tint` it lets a picture show through. */
export function drawPaint(easel: Easel, hexes: readonly Hex[], tint: boolean): void {
  const { pen, grid, layout, scale } = easel;
  const shown = shownRadius(easel);
  for (const [id, painted] of grouped(hexes, (hex) => valueAt(grid.paint, hex))) {
    if (tint && id === 0) continue;
    const { colour, country } = (grid.brushes.find((brush) => brush.id === id) ??
      grid.brushes[0]) as Brush;
    pen.fillStyle = tint ? `${colour}80` : colour;
    pen.fill(outlineOf(easel, painted));
    if (tint || shown < FROM.lines) continue;
    pen.fillStyle = '#fffdf516';
    pen.fill(
      outlineOf(
        easel,
        painted.filter((hex) => whim(hex) < 0.3),
      ),
    );
    pen.fillStyle = '#7a5a1408';
    pen.fill(
      outlineOf(
        easel,
        painted.filter((hex) => whim(hex) > 0.7),
      ),
    );
    if (!country || shown < FROM.glyphs) continue;
    const sprite = glyphSprite(country, layout.radius * scale);
    for (const hex of painted) {
      // Open water and grass would be busy with a sign in every hex.
      const chance = (whim(hex) * 97) % 1;
      if (chance > 0.55 && (country === 'water' || country === 'grassland')) continue;
      const [x, y] = easel.at(hex);
      const drift = (chance - 0.5) * 0.08 * sprite.width;
      pen.drawImage(
        sprite,
        Math.round(x - sprite.width / 2 + drift),
        Math.round(y - sprite.height / 2),
      );
    }
  }
}

/** The lines and numbers. A firmer line parts two kinds of hex, and the firmest is a shore. */
export function drawLattice(
  easel: Easel,
  hexes: readonly Hex[],
  kindOf: (hex: Hex) => Brush | undefined,
): void {
  const { pen, grid, density } = easel;
  const shown = shownRadius(easel);
  if (shown < FROM.lines) return;
  const [faint, border, shore] = [new Path2D(), new Path2D(), new Path2D()];
  eachSide(easel, hexes, (ends, hex, beyond, heading) => {
    if (!onGrid(grid, beyond)) return addSide(grid.over ? faint : shore, ends);
    if (heading > 2) return;
    const [here, there] = [kindOf(hex), kindOf(beyond)];
    if (!here || !there || here === there) return addSide(faint, ends);
    addSide((here.country === 'water') === (there.country === 'water') ? border : shore, ends);
  });
  const weight = Math.min(1, shown / 16);
  pen.lineCap = 'round';
  for (const [path, alpha, width] of [
    [faint, grid.over ? 0.38 : 0.16, 1],
    [border, 0.34, 1.1],
    [shore, 0.7, 1.6],
  ] as const) {
    pen.strokeStyle = `rgb(51 41 27 / ${alpha * (0.4 + 0.6 * weight)})`;
    pen.lineWidth = width * density * (0.6 + 0.4 * weight);
    pen.stroke(path);
  }
  if (shown < FROM.numbers) return;
  pen.font = `${Math.min(13, Math.max(8, shown * 0.27)) * density}px 'Source Sans 3 Variable', sans-serif`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.fillStyle = '#33291ba6';
  for (const hex of hexes) {
    const [x, y] = easel.at(hex);
    pen.fillText(hexNumber(hex), x, y - shown * density * (grid.flat ? 0.63 : 0.56));
  }
}

export function brushLookup({ brushes, paint }: HexGrid): (hex: Hex) => Brush | undefined {
  const byId = new Map(brushes.map((brush) => [brush.id, brush]));
  return (hex) => byId.get(valueAt(paint, hex));
}
