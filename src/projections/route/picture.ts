import { counted } from '../../base/phrases';
import { oneLine } from '../../engine/diary/pen';
import type { ImageRecord } from '../../log/format/records';
import type { Log } from '../../log/ledger/log';
import type { Point } from '../../model/map/line';
import { placeLabels } from './labels';
import type { RouteSketch } from './routes';

const [WIDTH, HEIGHT, MARGIN] = [900, 560, 80];
const [PAPER, INK, RED] = ['#f6efdc', '#2b241b', '#93361c'];
const LETTER = { size: 19, width: 9.5 };
const LONGEST_LABEL = 40;
const BLUE = '#28566b';
/** A hex is drawn no larger than `most`, and has room for its number from `numbered`. */
const HEX_RADIUS = { most: 64, numbered: 24 };

/** Each journey's picture holds a copy of its map, so a larger map is left out. */
const MOST_MAP_BYTES = 4 * 1024 * 1024;

const rounded = (value: number): number => Math.round(value * 10) / 10;

/** As character references, so that a name stays text and the file is ASCII. */
const escaped = (text: string): string =>
  text
    .replace(/[\p{Cs}\p{Noncharacter_Code_Point}]/gu, '')
    .replace(/[^\w .,-]/gu, (found) => `&#${found.codePointAt(0)};`);

function lettering(text: string, [x, y]: Point, anchor: string): string {
  const at = `x="${rounded(x)}" y="${rounded(y)}" text-anchor="${anchor}"`;
  return `<text ${at} fill="${INK}" stroke="${PAPER}" stroke-width="5" paint-order="stroke">${escaped(text)}</text>`;
}

/** Names are cut to a length that the picture has room for. */
function labelled(labels: RouteSketch['labels'], lines: Point[][]): string[] {
  const wanted = labels.map(({ name, at }) => {
    const letters = [...oneLine(name)];
    const cut = letters.length > LONGEST_LABEL;
    const text = cut ? `${letters.slice(0, LONGEST_LABEL).join('')}…` : letters.join('');
    return { text, at, width: text.length * LETTER.width, height: LETTER.size };
  });
  return placeLabels(wanted, lines, WIDTH).map(({ text, at: [x, y] }) =>
    lettering(text, [x, y + LETTER.size / 3], 'middle'),
  );
}

/** A round number of miles, at most a fifth of the picture across. */
function scaleBar(milesPerUnit: number): string[] {
  const most = (WIDTH / 5) * milesPerUnit;
  const power = 10 ** Math.floor(Math.log10(most));
  const miles = Number((([5, 2].find((it) => it * power <= most) ?? 1) * power).toPrecision(1));
  return [
    `<path d="M32 ${HEIGHT - 36}v8h${rounded(miles / milesPerUnit)}v-8" fill="none" stroke="${INK}" stroke-width="1.5"/>`,
    lettering(counted(miles, 'mile'), [38, HEIGHT - 38], 'start'),
  ];
}

/** The frame fits what is drawn and nothing else, so it gives away no more than the line. */
function drawn(sketch: RouteSketch, image: ImageRecord | undefined): string {
  const { behind, ahead, labels, milesPerPixel, map, hexes, believed = [] } = sketch;
  const outlines =
    hexes?.tiles.map(({ at: [x, y] }) =>
      hexes.corners.map(([dx, dy]): Point => [x + dx, y + dy]),
    ) ?? [];
  const points = [...behind, ...ahead, ...outlines].flat();
  const extent = (axis: 0 | 1): { middle: number; length: number } => {
    const values = points.map((point) => point[axis]).sort((a, b) => a - b);
    const [least = 0, most = 0] = [values[0], values.at(-1)];
    return { middle: (least + most) / 2, length: Math.max(1, most - least) };
  };
  const [across, down] = [extent(0), extent(1)];
  const radius = hexes ? Math.hypot(...(hexes.corners[0] ?? [])) : 0;
  const zoom = Math.min(
    (WIDTH - 2 * MARGIN) / across.length,
    (HEIGHT - 2 * MARGIN) / down.length,
    HEX_RADIUS.most / radius,
  );
  const framed = ([x, y]: Point): Point => [
    rounded(WIDTH / 2 + (x - across.middle) * zoom),
    rounded(HEIGHT / 2 + (y - down.middle) * zoom),
  ];
  const line = (lines: Point[][], stroke: string): string =>
    lines.length > 0
      ? `<path d="${lines.map((each) => `M${each.map(framed).join(' ')}`).join('')}" fill="none" ${stroke}/>`
      : '';
  const dot = (point: Point | undefined, radius: number, fill: string): string => {
    if (!point) return '';
    const [x, y] = framed(point);
    return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}" stroke="${RED}" stroke-width="2.5"/>`;
  };
  const [left, top] = framed([0, 0]);
  const tiles = (hexes?.tiles ?? []).flatMap(({ at, number, colour }, index) => {
    const [x, y] = framed([at[0], at[1] - 0.5 * radius]);
    return [
      `<path d="M${outlines[index]?.map(framed).join(' ')}z" fill="${image ? 'none' : colour}" stroke="${INK}" stroke-opacity="0.4"/>`,
      radius * zoom >= HEX_RADIUS.numbered
        ? `<text x="${x}" y="${y}" font-size="11" text-anchor="middle" fill="${INK}">${number}</text>`
        : '',
    ];
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="Georgia, serif" font-style="italic" font-size="${LETTER.size}" stroke-linecap="round" stroke-linejoin="round">`,
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="${PAPER}"/>`,
    map && image
      ? `<image x="${left}" y="${top}" width="${rounded(map.width * zoom)}" height="${rounded(map.height * zoom)}" href="data:${image.mime};base64,${escapedData(image.data)}"/>`
      : '',
    ...tiles,
    line(believed, `stroke="${BLUE}" stroke-width="4" stroke-dasharray="1 9"`),
    line([...behind, ...ahead], `stroke="${PAPER}" stroke-width="8" opacity="0.7"`),
    line(ahead, `stroke="${INK}" stroke-width="2.5" stroke-dasharray="1 8"`),
    line(behind, `stroke="${RED}" stroke-width="4"`),
    ...behind.map((each, index) => dot(each[0], index === 0 ? 7 : 4, PAPER)),
    dot(behind.at(-1)?.at(-1), 7, RED),
    ...(hexes ? labels.map(({ at }) => dot(at, 4, INK)) : []),
    // In a hex, the number is above the middle, so the name goes below it.
    ...labelled(
      labels.map(({ name, at: [x, y] }) => ({
        name,
        at: framed([x, y + (hexes ? 40 / zoom : 0)]),
      })),
      hexes ? [] : [...behind, ...ahead].map((each) => each.map(framed)),
    ),
    ...(milesPerPixel ? scaleBar(milesPerPixel / zoom) : []),
    `<rect x="10" y="10" width="${WIDTH - 20}" height="${HEIGHT - 20}" fill="none" stroke="${INK}" opacity="0.5"/>`,
    '</svg>\n',
  ]
    .filter(Boolean)
    .join('\n');
}

const escapedData = (base64: string): string => base64.replace(/[^A-Za-z\d+/=]/g, '');

/** The map to draw a sketch on, if it may have one. */
export async function mapUnder(
  { map }: RouteSketch,
  log: Pick<Log, 'image'>,
): Promise<ImageRecord | undefined> {
  const image = map && (await log.image(map.hash));
  return image && (image.data.length * 3) / 4 <= MOST_MAP_BYTES ? image : undefined;
}

/** An SVG file, in base 64. */
export function routePicture(sketch: RouteSketch, map?: ImageRecord): string {
  return btoa(drawn(sketch, map));
}
