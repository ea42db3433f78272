import { defineHex, pointToCube } from 'honeycomb-grid';
import type { Point } from '../map/line';
import type { GridFrame } from './grid';
import { fromAxial, honeycombOf, type Hex, type Lattice } from './hex';

/** Where a grid's hexes are, in the pixels of its map or of its blank sheet. */
export interface HexLayout {
  centre(hex: Hex): Point;
  hexAt(point: Point): Hex;
  /** From a hex's centre. */
  corners: Point[];
  radius: number;
}

const BLANK_RADIUS = 48;

export function layoutFrom(lattice: Lattice, [x, y]: Point, [xRadius, yRadius]: Point): HexLayout {
  const settings = {
    ...honeycombOf(lattice),
    dimensions: { xRadius, yRadius },
    origin: { x: 0, y: 0 },
  };
  const Tile = defineHex(settings);
  // The pattern repeats every two columns and rows, and a drawing asks for thousands of centres.
  const [first, across, down] = [
    new Tile({ col: 0, row: 0 }),
    new Tile({ col: 1, row: 0 }),
    new Tile({ col: 0, row: 1 }),
  ];
  return {
    centre: ([column, row]) => [
      x + column * across.x + (row & 1) * down.x,
      y + row * down.y + (column & 1) * across.y,
    ],
    hexAt(point) {
      const { q, r } = pointToCube(settings, { x: point[0] - x, y: point[1] - y });
      return fromAxial(lattice, [q, r]);
    },
    corners: first.corners.map((corner): Point => [corner.x, corner.y]),
    radius: Math.min(xRadius, yRadius),
  };
}

export function layoutOf(frame: GridFrame): HexLayout {
  if (frame.over) return layoutFrom(frame, frame.over.origin, frame.over.radius);
  const [x, y] = strides(frame).map((stride) => 2.5 * BLANK_RADIUS - frame.first * stride) as Point;
  return layoutFrom(frame, [x, y], [BLANK_RADIUS, BLANK_RADIUS]);
}

/** From one column to the next, and from one row to the next. */
export function strides({ flat }: Lattice, [x, y]: Point = [BLANK_RADIUS, BLANK_RADIUS]): Point {
  return flat ? [1.5 * x, Math.sqrt(3) * y] : [Math.sqrt(3) * x, 1.5 * y];
}

/** The sheet that a blank grid is drawn on, with a margin. */
export function blankSheet(frame: GridFrame): { width: number; height: number } {
  const [across, down] = strides(frame);
  return {
    width: Math.ceil((frame.columns - 1) * across + 5 * BLANK_RADIUS),
    height: Math.ceil((frame.rows - 1) * down + 5 * BLANK_RADIUS),
  };
}
