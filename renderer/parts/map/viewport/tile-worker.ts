// Holds one decoded picture and cuts tiles from it, so that the page never handles more than it shows.
import { transfer } from 'comlink';
import type { ImageRecord } from '../../../../src/log/format/records';
import { serve } from '../../../ui/browser/threads';
import { TILE, type Tile } from './tile';

const levels: ImageBitmap[] = [];

/** In main memory, since a whole map may be more than a graphics card can take. */
function blank(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const canvas = new OffscreenCanvas(Math.ceil(width), Math.ceil(height));
  return canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
}

function halved(times: number): ImageBitmap {
  if (levels[times]) return levels[times];
  const larger = halved(times - 1);
  const [width, height] = [larger.width / 2, larger.height / 2];
  const context = blank(width, height);
  context.drawImage(larger, 0, 0, width, height);
  return (levels[times] = context.canvas.transferToImageBitmap());
}

async function open({ mime, data }: ImageRecord): Promise<void> {
  const letters = atob(data);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  levels[0] = await createImageBitmap(new Blob([bytes], { type: mime }));
}

function cut({ level, x, y }: Tile): ImageBitmap {
  const context = blank(TILE + 1, TILE + 1);
  context.drawImage(halved(level), -x * TILE, -y * TILE);
  const tile = context.canvas.transferToImageBitmap();
  return transfer(tile, [tile]);
}

const tiler = { open, cut };

export type Tiler = typeof tiler;

serve(tiler);
