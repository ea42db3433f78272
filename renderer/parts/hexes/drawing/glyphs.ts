import type { Country } from '../../../../src/model/route/country';

/** A country's sign, in a hex of radius 20: shapes that are filled, their shaded sides, and bare strokes. */
interface Glyph {
  body?: string;
  shade?: string;
  lines?: string;
}

const tree = (x: number, y: number): string =>
  `M${x - 3.4} ${y}a2.3 2.3 0 0 1-.4-4.2a3.9 3.9 0 0 1 7.6 0a2.3 2.3 0 0 1-.4 4.2z`;
const tuft = (x: number, y: number): string =>
  `M${x} ${y}v-3.6M${x - 1.2} ${y}l-1.4-2.6M${x + 1.2} ${y}l1.4-2.6`;
const wave = (x: number, y: number): string => `M${x} ${y}q1.6 2 3.2 0q1.6 2 3.2 0q1.6 2 3.2 0`;
const flake = (x: number, y: number): string =>
  `M${x} ${y - 2.6}v5.2M${x - 2.3} ${y - 1.3}l4.6 2.6M${x - 2.3} ${y + 1.3}l4.6-2.6`;
const dots = (...at: [number, number][]): string => at.map(([x, y]) => `M${x} ${y}h.2`).join('');

const GLYPHS: Record<Country, Glyph> = {
  forest: {
    shade: tree(0, -0.5) + tree(-7, 7) + tree(6.6, 8),
    lines: 'M0-2v4.4M-7 5.5v4.2M6.6 6.5v4.2',
  },
  grassland: { lines: tuft(-5.5, 1.5) + tuft(5.5, -0.5) + tuft(1, 8) },
  hill: {
    body: 'M-2 2Q4.5-9 11.5 2M-11.5 8Q-4-5.5 4 8',
    lines: 'M6-1l1.5 2.4M-2 3.5l1.7 3M-4.2 3.8l1 2',
  },
  mountain: {
    body: 'M2 2L6.5-3.5L13 8.5H5M-12 9L-2.5-8L7 9',
    shade: 'M-2.5-8L7 9H.5L-2.8 3.5L-1 .5L-3.3-3z',
  },
  swamp: { lines: `${tuft(-4.5, 1)}${tuft(4.5, 7)}M-9.5 2.4h10M3 0h6M-.5 8.4h10M-9 7h5M-5 11h6` },
  desert: {
    lines: `M-11 3q5-1 7.5-5.5q1 5 6.5 6M-1.5 9.5q4.5-.5 7-4.5q1 3 4.5 4${dots([6, -2], [9, 0.5], [-7, 7.5], [-4, 6])}`,
  },
  water: { lines: wave(-8, -1) + wave(-1.5, 6) },
  coast: { lines: wave(-5, 7) + dots([-8, 1], [-4, -1], [0, 1.5], [4, -1], [8, 1]) },
  arctic: { lines: flake(-4.5, 0) + flake(5, 6) + dots([5, -2], [-5, 8]) },
  underdark: { shade: 'M-4.5 8v-3a4.5 5 0 0 1 9 0v3z', lines: 'M-11 8l2.5-8l5-4.5h6l5.5 4l3 8.5' },
  urban: {
    body: 'M-9 8V2l3.5-3.5L-2 2v6zM-2 8V-3l3-4.5l3 4.5V8zM4 8V3l3-3l3 3v5z',
    lines: 'M1 8V5M1-1v1',
  },
};

const SIDE = 30;
const sprites = new Map<string, OffscreenCanvas>();

/** A country's sign for a hex of this radius, in pixels. It is inked once, and then stamped. */
export function glyphSprite(country: Country, radius: number): OffscreenCanvas {
  const size = Math.ceil((SIDE * radius) / 20);
  const known = sprites.get(`${country}/${size}`);
  if (known) return known;
  if (sprites.size > 200) sprites.clear();
  const sprite = new OffscreenCanvas(size, size);
  const pen = sprite.getContext('2d') as OffscreenCanvasRenderingContext2D;
  const { body, shade, lines } = GLYPHS[country];
  pen.setTransform(size / SIDE, 0, 0, size / SIDE, size / 2, size / 2);
  pen.lineCap = pen.lineJoin = 'round';
  pen.lineWidth = Math.max(0.75, (0.8 * SIDE) / size);
  pen.strokeStyle = country === 'water' ? '#2f5f7a8c' : '#33291bb0';
  for (const [path, fill] of [
    [body, '#fffaf059'],
    [shade, '#24301a4d'],
    [lines, undefined],
  ]) {
    if (!path) continue;
    const shape = new Path2D(path);
    pen.fillStyle = fill ?? 'transparent';
    pen.fill(shape);
    pen.stroke(shape);
  }
  sprites.set(`${country}/${size}`, sprite);
  return sprite;
}
