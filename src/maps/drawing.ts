import { LIMITS } from '../limits';
import { refuse } from '../refusal';
import { pointsOn, samePoint, type Path, type Point } from './line';
import { milesOf } from './scale';

/** The part of a leg that drawing changes, in place. */
export interface Drawn {
  miles?: number;
  path?: Path;
}

/** A map that has a scale. */
export interface Sheet {
  hash: string;
  milesPerPixel: number;
}

export function measured(sheet: Sheet, leg: Drawn): number | undefined {
  return milesOf(pointsOn(sheet.hash, leg), sheet.milesPerPixel);
}

/** Miles follow the line, unless the DM has typed others. */
function followsLine(sheet: Sheet, leg: Drawn): boolean {
  return leg.miles === undefined || leg.miles === measured(sheet, leg);
}

export function setPath(sheet: Sheet, leg: Drawn, path: Path | undefined): void {
  const follows = followsLine(sheet, leg);
  leg.path = path;
  if (follows) leg.miles = measured(sheet, leg);
}

/** Gives one leg a new line. A neighbour that met one of its ends still meets it. */
export function redraw(sheet: Sheet, legs: readonly Drawn[], index: number, points: Point[]): void {
  if (points.length > LIMITS.pathPoints) {
    refuse(`A leg can have at most ${LIMITS.pathPoints} points. Add another leg.`);
  }
  const lineOf = (at: number): Point[] => pointsOn(sheet.hash, legs[at]);
  const draw = (at: number, line: Point[]): void =>
    setPath(
      sheet,
      legs[at] as Drawn,
      line.length > 1 ? { map: sheet.hash, points: line } : undefined,
    );
  const [before, old, after] = [lineOf(index - 1), lineOf(index), lineOf(index + 1)];
  draw(index, points);
  if (points.length < 2) return;
  if (samePoint(before.at(-1), old[0])) draw(index - 1, before.with(-1, points[0] as Point));
  if (samePoint(after[0], old.at(-1))) draw(index + 1, after.with(0, points.at(-1) as Point));
}

export function rescale(from: Sheet, to: Sheet, legs: readonly Drawn[]): void {
  for (const leg of legs) if (followsLine(from, leg)) leg.miles = measured(to, leg);
}
