import {
  GridLayer,
  type Coords,
  type DoneCallback,
  type LatLngBounds,
  type LeafletEventHandlerFn,
} from 'leaflet';
import { AT_ZOOM_0 } from './leaflet';
import type { CutTile } from './picture';
import { TILE } from './tile';

export class SteadyTiles extends GridLayer {
  /** Keeps the old tiles through a sudden zoom, until the new ones are cut. */
  override getEvents(): Record<string, LeafletEventHandlerFn> {
    const { viewprereset, ...events } = super.getEvents?.() ?? {};
    return events;
  }
}

export function tileLayer(cut: CutTile, bounds: LatLngBounds): GridLayer {
  // A dense screen gets the next larger picture, at half the size.
  const dense = devicePixelRatio > 1 ? 1 : 0;
  const shrunk = AT_ZOOM_0 / 2 ** dense;

  class Tiles extends SteadyTiles {
    override createTile({ x, y, z }: Coords, done: DoneCallback): HTMLElement {
      const tile = document.createElement('div');
      const canvas = tile.appendChild(document.createElement('canvas'));
      canvas.width = canvas.height = TILE + 1;
      canvas.style.width = `${(TILE + 1) * shrunk}px`;
      void cut({ level: -z - dense, x, y }).then((bitmap) => {
        canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(bitmap);
        done(undefined, tile);
      });
      return tile;
    }
  }

  return new Tiles({
    bounds,
    tileSize: TILE * shrunk,
    minZoom: -Infinity,
    maxNativeZoom: -dense,
    updateInterval: 50,
    updateWhenZooming: false,
  });
}
