import { bytesToHex } from '@noble/hashes/utils.js';
import { LIMITS } from '../../../src/base/limits';
import { refuse } from '../../../src/base/refusal';
import type { ImageRecord } from '../../../src/log/format/records';
import type { Log } from '../../../src/log/ledger/log';
import {
  checkPictureBytes,
  checkRoomFor,
  inspectPicture,
} from '../../../src/model/map/picture-file';

interface Picture {
  image: Pick<ImageRecord, 'hash' | 'mime' | 'data'>;
  width: number;
  height: number;
}

/** A picture that is whole and has room in the log, ready to be stored with an action. */
export async function readPicture(log: Log, file: File): Promise<Picture> {
  checkPictureBytes(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { mime } = inspectPicture(bytes);
  const hash = bytesToHex(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes)));
  if (!(hash in log.summary.images)) checkRoomFor(file.size, await storedBytes(log));

  const picture = new Blob([bytes], { type: mime });
  // The decoded size counts, since a photograph may say that it is to be turned.
  const bitmap = await createImageBitmap(picture).catch(() =>
    refuse('That picture is damaged, and cannot be read.'),
  );
  const { width, height } = bitmap;
  bitmap.close();
  return { image: { hash, mime, data: await base64Of(picture) }, width, height };
}

/** One for a page or a text, which cannot be as large as a map's. */
export async function readSmallPicture(log: Log, file: File): Promise<Picture['image']> {
  const most = LIMITS.pagePictureBytes;
  if (file.size > most)
    refuse(`That file is too large: a picture here can be at most ${most / 2 ** 20} MB.`);
  return (await readPicture(log, file)).image;
}

async function storedBytes(log: Log): Promise<number> {
  let letters = 0;
  for (const hash in log.summary.images) letters += (await log.image(hash))?.data.length ?? 0;
  return (letters * 3) / 4;
}

export function base64Of(picture: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*?,/, ''));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(picture);
  });
}
