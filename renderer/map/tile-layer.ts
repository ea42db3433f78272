import { GridLayer, type Coords, type DoneCallback, type LatLngBounds } from 'leaflet';
import type { CutTile } from './picture';
import { TILE } from './tile';

/** Shows a picture of which zoom 0 is the full size. */
export function tileLayer(cut: CutTile, bounds: LatLngBounds): GridLayer {
  // A dense screen gets the next larger picture, at half the size.
  const dense = devicePixelRatio > 1 ? 1 : 0;

  class Tiles extends GridLayer {
    override createTile({ x, y, z }: Coords, done: DoneCallback): HTMLElement {
      const tile = document.createElement('div');
      const canvas = tile.appendChild(document.createElement('canvas'));
      canvas.width = canvas.height = TILE + 1;
      canvas.style.width = `${(TILE + 1) / 2 ** dense}px`;
      void cut({ level: -z - dense, x, y }).then((bitmap) => {
        canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(bitmap);
        done(undefined, tile);
      });
      return tile;
    }
  }

  return new Tiles({
    bounds,
    tileSize: TILE / 2 ** dense,
    minZoom: -Infinity,
    maxNativeZoom: -dense,
    updateInterval: 50,
    updateWhenZooming: false,
  });
}
