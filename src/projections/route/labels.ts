import type { Point } from '../../model/map/line';

interface Box {
  /** Its middle. */
  at: Point;
  width: number;
  height: number;
}

const [EDGE, GAP, STEP] = [20, 10, 4];

/** Above first, then below, beside and aslant. */
const SIDES: readonly Point[] = [
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
];

const overlap = (a: Box, b: Box): boolean =>
  Math.abs(a.at[0] - b.at[0]) <= (a.width + b.width) / 2 &&
  Math.abs(a.at[1] - b.at[1]) <= (a.height + b.height) / 2;

/** A line as a row of small boxes. */
function beads(line: readonly Point[]): Box[] {
  return line.flatMap(([x, y], index) => {
    const [toX, toY] = line[index + 1] ?? [x, y];
    const length = Math.ceil(Math.hypot(toX - x, toY - y) / STEP) || 1;
    return Array.from({ length }, (_, step): Box => ({
      at: [x + ((toX - x) * step) / length, y + ((toY - y) * step) / length],
      width: GAP,
      height: GAP,
    }));
  });
}

/** Moves each label to a side of its point, clear of the lines if it can be. One that would cover another is left out. */
export function placeLabels<L extends Box>(
  labels: readonly L[],
  lines: readonly Point[][],
  pictureWidth: number,
): L[] {
  const inked = lines.flatMap(beads);
  const placed: L[] = [];
  for (const label of labels) {
    const [across, down] = [label.width / 2, label.height / 2];
    const free = SIDES.map(([dx, dy]): L => {
      const x = label.at[0] + dx * (across + 2 * GAP);
      const within = Math.min(pictureWidth - across - EDGE, Math.max(across + EDGE, x));
      return { ...label, at: [within, label.at[1] + dy * (down + GAP)] };
    }).filter((tried) => !placed.some((other) => overlap(tried, other)));
    const best = free.find((tried) => !inked.some((bead) => overlap(tried, bead))) ?? free[0];
    if (best) placed.push(best);
  }
  return placed;
}
