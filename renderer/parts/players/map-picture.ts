import { bytesOf } from '../../../src/base/bytes';
import type { State } from '../../../src/engine/state/state';
import type { Log } from '../../../src/log/ledger/log';
import { cutNamed } from '../../../src/projections/players/fog';
import type { PublicMap } from '../../../src/projections/players/map';
import { drawUncovered } from '../hexes/drawing/fog';
import { base64Of } from '../pictures/read-picture';

/** Sharp on a large screen, and light enough for a phone. */
const LONGEST_SIDE = 2048;
/** A few uncovered hexes fill the players' screen. */
const MOST_ENLARGED = 1.5;

/** A map's picture as the players get it: WebP, or PNG from a browser that cannot write that. */
export interface MapPicture {
  id: string;
  mime: string;
  /** In base 64. */
  data: string;
}

/**
 * The only way by which a map's picture leaves the DM's window, for the players' window and for
 * the seats alike. It is drawn anew, so nothing of the stored file goes with it, and nothing
 * that lies under a grid's fog.
 */
export async function pictureForPlayers(
  { log, state }: { log: Log; state: State },
  { picture: id, width, height }: PublicMap,
): Promise<MapPicture | undefined> {
  if (id === null) return undefined;
  const cut = cutNamed(state, id);
  const hash = cut ? cut.grid.over?.map : id;
  const image = hash === undefined ? undefined : await log.image(hash);
  if (!cut && !image) return undefined;
  const scale = Math.min(cut ? MOST_ENLARGED : 1, LONGEST_SIDE / Math.max(width, height));
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  const pen = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  const bitmap =
    image && (await createImageBitmap(new Blob([bytesOf(image.data)], { type: image.mime })));
  pen.imageSmoothingQuality = 'high';
  if (cut) drawUncovered(pen, cut, bitmap);
  else if (bitmap) pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap?.close();
  const blob = await canvas.convertToBlob({ type: 'image/webp', quality: 0.8 });
  return { id, mime: blob.type, data: await base64Of(blob) };
}
