import { bytesToHex } from '@noble/hashes/utils.js';
import { LIMITS } from '../../../src/base/limits';
import { refuse } from '../../../src/base/refusal';
import type { Log } from '../../../src/log/ledger/log';
import {
  checkPictureBytes,
  checkRoomFor,
  inspectPicture,
} from '../../../src/model/map/picture-file';
import type { Campaign } from '../../campaign/current.svelte';

/** Stores a picture as a new map, in one undo step, and gives its hash. */
export async function loadMap(campaign: Campaign, file: File): Promise<string> {
  checkPictureBytes(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { mime } = inspectPicture(bytes);
  const hash = bytesToHex(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes)));
  const twin = campaign.state.maps.find((map) => map.hash === hash);
  // A map from a backup may be without its picture, and takes it back.
  if (twin && hash in campaign.summary.images)
    refuse(`That picture is already here, as “${twin.name}”.`);
  if (!(hash in campaign.summary.images)) checkRoomFor(file.size, await storedBytes(campaign.log));

  const picture = new Blob([bytes], { type: mime });
  // The decoded size counts, since a photograph may say that it is to be turned.
  const bitmap = await createImageBitmap(picture).catch(() =>
    refuse('That picture is damaged, and cannot be read.'),
  );
  const { width, height } = bitmap;
  bitmap.close();
  const map = twin ?? { hash, name: nameOf(file), width, height, milesPerPixel: null };
  const image = { hash, mime, data: await base64Of(picture) };
  await campaign.act((action) => action.give({ type: 'SaveMap', map }), image);
  return hash;
}

function nameOf({ name }: File): string {
  const words = name.replace(/\.\w+$/, '').replaceAll('_', ' ');
  return words.trim().slice(0, LIMITS.nameLength) || 'The world';
}

async function storedBytes(log: Log): Promise<number> {
  let letters = 0;
  for (const hash in log.summary.images) letters += (await log.image(hash))?.data.length ?? 0;
  return (letters * 3) / 4;
}

function base64Of(picture: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*?,/, ''));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(picture);
  });
}
