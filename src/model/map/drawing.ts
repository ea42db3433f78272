import { LIMITS } from '../../base/limits';
import { refuse } from '../../base/refusal';
import { toTenths } from '../route/leg';
import { lengthOf, pointsOn, samePoint, type Path, type Point } from './line';
import { milesOf } from './scale';

/** The part of a leg that drawing changes, in place. */
export interface Drawn {
  miles?: number;
  path?: Path;
}

/** A map that has a scale. */
export interface ScaledMap {
  hash: string;
  milesPerPixel: number;
}

export function measured(map: ScaledMap, leg: Drawn): number | undefined {
  return milesOf(pointsOn(map.hash, leg), map.milesPerPixel);
}

/** Miles follow the line, unless the DM has typed others. */
function followsLine(map: ScaledMap, leg: Drawn): boolean {
  return leg.miles === undefined || leg.miles === measured(map, leg);
}

export function setPath(map: ScaledMap, leg: Drawn, path: Path | undefined): void {
  const follows = followsLine(map, leg);
  leg.path = path;
  if (follows) leg.miles = measured(map, leg);
}

/**
 * Gives one leg a new line. A neighbour that met one of its ends still meets it, even while the
 * line is a single point. That is too short to be stored, so the caller holds it, as `old`.
 */
export function redraw(
  map: ScaledMap,
  legs: readonly Drawn[],
  index: number,
  points: Point[],
  old = pointsOn(map.hash, legs[index]),
): void {
  if (points.length > LIMITS.pathPoints) {
    refuse(`A leg can have at most ${LIMITS.pathPoints} points. Add another leg.`);
  }
  const lineOf = (at: number): Point[] => pointsOn(map.hash, legs[at]);
  const draw = (at: number, line: Point[]): void =>
    setPath(map, legs[at] as Drawn, line.length > 1 ? { map: map.hash, points: line } : undefined);
  const [before, after] = [lineOf(index - 1), lineOf(index + 1)];
  draw(index, points);
  if (points.length === 0) return;
  if (points.length > 1 && samePoint(before.at(-1), old[0]))
    draw(index - 1, before.with(-1, points[0] as Point));
  if (samePoint(after[0], old.at(-1))) draw(index + 1, after.with(0, points.at(-1) as Point));
}

/** What is behind the party on the leg that it is on. The line ends at its pin. */
export interface Walked {
  miles: number;
  line: Path;
}

/**
 * Makes the party's pin one of the line's points, so that those ahead can move without it. Returns
 * how many points lie behind the party, which is none if the line is no longer the one it walked.
 */
export function pinDown(map: ScaledMap, leg: Drawn, { line }: Walked): number {
  const [points, behind] = [pointsOn(map.hash, leg), pointsOn(map.hash, { path: line })];
  const pin = behind.length - 1;
  if (pin < 0 || !behind.slice(0, pin).every((point, at) => samePoint(point, points[at]))) return 0;
  if (!samePoint(points[pin], behind[pin]))
    leg.path = { map: map.hash, points: points.toSpliced(pin, 0, behind[pin] as Point) };
  return behind.length;
}

/** After the line ahead has changed, gives the leg the miles that leave the party where it stands. */
export function keepPin(map: ScaledMap, leg: Drawn, { miles, line }: Walked): void {
  const points = pointsOn(map.hash, leg);
  if (points.length === line.points.length) leg.miles = miles;
  else if (followsLine(map, leg)) leg.miles = Math.max(miles, leg.miles ?? 0);
  else leg.miles = toTenths((miles * lengthOf(points)) / lengthOf(line.points));
}

export function rescale(from: ScaledMap, to: ScaledMap, legs: readonly Drawn[]): void {
  for (const leg of legs) if (followsLine(from, leg)) leg.miles = measured(to, leg);
}
