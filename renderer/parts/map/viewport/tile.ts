/** A tile's side in pixels. It is cut one pixel larger, so that no seam shows between two. */
export const TILE = 512;

export interface Tile {
  /** How many times the picture is halved. */
  level: number;
  x: number;
  y: number;
}
