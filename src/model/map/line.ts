import type { Leg } from '../route/leg';
import type { WorldMap } from './map';

export type Path = NonNullable<Leg['path']>;
/** Pixels across and down from a map's top left. */
export type Point = Path['points'][number];

export function samePoint(a: Point | undefined, b: Point | undefined): boolean {
  return !!a && !!b && a[0] === b[0] && a[1] === b[1];
}

export function between([ax, ay]: Point, [bx, by]: Point, share: number): Point {
  return [ax + (bx - ax) * share, ay + (by - ay) * share];
}

/** The nearest whole pixel that is on the map. */
export function onMap({ width, height }: Pick<WorldMap, 'width' | 'height'>, [x, y]: Point): Point {
  const within = (value: number, most: number): number =>
    Math.max(0, Math.min(most, Math.round(value)));
  return [within(x, width), within(y, height)];
}

export function lengthOf(points: readonly Point[]): number {
  return points.reduce((sum, [x, y], index) => {
    const [fromX, fromY] = points[index - 1] ?? [x, y];
    return sum + Math.hypot(x - fromX, y - fromY);
  }, 0);
}

/** A line up to a share of its length, and the rest. Both have the point at which it was cut. */
export function cutAt(points: readonly Point[], share: number): [Point[], Point[]] {
  if (share >= 1) return [[...points], points.slice(-1)];
  let left = share * lengthOf(points);
  for (let next = 1; next < points.length && left > 0; next++) {
    const [from, to] = [points[next - 1], points[next]] as [Point, Point];
    const step = lengthOf([from, to]);
    if (left <= step || next === points.length - 1) {
      const cut = between(from, to, Math.min(1, left / step));
      return [
        [...points.slice(0, next), cut],
        [cut, ...points.slice(next)],
      ];
    }
    left -= step;
  }
  return [points.slice(0, 1), [...points]];
}

export function pointAlong(points: readonly Point[], share: number): Point {
  return cutAt(points, share)[1][0] as Point;
}

/** The points of something's line, if it is drawn on this map. */
export function pointsOn(map: string, drawn: { path?: Path } | undefined): Point[] {
  return drawn?.path?.map === map ? drawn.path.points : [];
}
