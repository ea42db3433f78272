const NARROWEST_SHARE = 0.45;

/**
 * Where each leg begins and the last one ends, from 0 to 1. Part of the picture is shared out
 * evenly, so that a short leg beside a long one still has room for its name.
 */
export function legEdges(lengths: readonly number[]): number[] {
  const total = lengths.reduce((sum, length) => sum + length, 0);
  const even = total > 0 ? NARROWEST_SHARE : 1;
  let edge = 0;
  const ends = lengths.map(
    (length) => (edge += even / lengths.length + ((1 - even) * length) / (total || 1)),
  );
  return [0, ...ends];
}

/** The place in the picture, from 0 to 1, of a point so far along the route. */
export function placeOf(lengths: readonly number[], distance: number): number {
  const edges = legEdges(lengths);
  let left = distance;
  for (const [leg, length] of lengths.entries()) {
    const [from = 0, to = 1] = edges.slice(leg);
    if (left < length) return from + ((to - from) * left) / length;
    left -= length;
  }
  return 1;
}

/** How far down the picture, in pixels, the road runs at a place. */
export function heightAt(place: number): number {
  return 44 + 6 * Math.sin(place * 13 + 1) + 3 * Math.sin(place * 31);
}

/** The road between two places, as SVG points across a picture `width` pixels wide. */
export function roadPoints(from: number, to: number, width: number): string {
  const steps = Math.max(1, Math.ceil((to - from) * 160));
  return Array.from({ length: steps + 1 }, (_, step) => {
    const place = from + ((to - from) * step) / steps;
    return `${(place * width).toFixed(1)},${heightAt(place).toFixed(1)}`;
  }).join(' ');
}
