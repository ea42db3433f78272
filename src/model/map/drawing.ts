import { LIMITS } from '../../base/limits';
import { refuse } from '../../base/refusal';
import { pointsOn, samePoint, type Path, type Point } from './line';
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

/** Gives one leg a new line. A neighbour that met one of its ends still meets it. */
export function redraw(
  map: ScaledMap,
  legs: readonly Drawn[],
  index: number,
  points: Point[],
): void {
  if (points.length > LIMITS.pathPoints) {
    refuse(`A leg can have at most ${LIMITS.pathPoints} points. Add another leg.`);
  }
  const lineOf = (at: number): Point[] => pointsOn(map.hash, legs[at]);
  const draw = (at: number, line: Point[]): void =>
    setPath(map, legs[at] as Drawn, line.length > 1 ? { map: map.hash, points: line } : undefined);
  const [before, old, after] = [lineOf(index - 1), lineOf(index), lineOf(index + 1)];
  draw(index, points);
  if (points.length < 2) return;
  if (samePoint(before.at(-1), old[0])) draw(index - 1, before.with(-1, points[0] as Point));
  if (samePoint(after[0], old.at(-1))) draw(index + 1, after.with(0, points.at(-1) as Point));
}

export function rescale(from: ScaledMap, to: ScaledMap, legs: readonly Drawn[]): void {
  for (const leg of legs) if (followsLine(from, leg)) leg.miles = measured(to, leg);
}
