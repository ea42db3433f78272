import { LIMITS } from '../../base/limits';
import { refuse } from '../../base/refusal';

type Size = [width: number, height: number];

const MEGABYTE = 1024 * 1024;

function textAt(file: DataView, at: number, length: number): string {
  const bytes = new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  return String.fromCharCode(...bytes.subarray(at, at + length));
}

// Each reader follows its format to the last byte. Reading past the end throws a RangeError.

function readPng(file: DataView): Size {
  let at = 8;
  while (textAt(file, at + 4, 4) !== 'IEND') at += 12 + file.getUint32(at);
  file.getUint32(at + 8);
  return [file.getUint32(16), file.getUint32(20)];
}

function readJpeg(file: DataView): Size {
  let size: Size = [0, 0];
  for (let at = 2; ;) {
    const marker = file.getUint8(at++) === 0xff ? file.getUint8(at) : 0;
    if (marker === 0xd9) return size;
    // Coded data, padding and restart markers have no length to skip by.
    if (marker < 0xc0 || marker === 0xff || (marker >= 0xd0 && marker <= 0xd8)) continue;
    if (marker <= 0xc2) size = [file.getUint16(at + 6), file.getUint16(at + 4)];
    at += 1 + file.getUint16(at + 1);
  }
}

function readWebp(file: DataView): Size {
  file.getUint8(7 + file.getUint32(4, true));
  const bits = (at: number, skip: number, count: number): number =>
    (file.getUint32(at, true) >>> skip) % 2 ** count;
  switch (textAt(file, 12, 4)) {
    case 'VP8X':
      return [bits(24, 0, 24) + 1, bits(26, 8, 24) + 1];
    case 'VP8L':
      return [bits(21, 0, 14) + 1, bits(21, 14, 14) + 1];
    default:
      return [bits(26, 0, 14), bits(26, 16, 14)];
  }
}

const KINDS = [
  { name: 'PNG', mime: 'image/png', begins: /^\x89PNG/, read: readPng },
  { name: 'JPEG', mime: 'image/jpeg', begins: /^\xff\xd8\xff/, read: readJpeg },
  { name: 'WebP', mime: 'image/webp', begins: /^RIFF.{4}WEBP/s, read: readWebp },
] as const;

export const PICTURE_TYPES = KINDS.map(({ mime }) => mime);

export function checkPictureBytes(bytes: number): void {
  if (bytes === 0) refuse('That file is empty.');
  if (bytes > LIMITS.mapImageBytes) {
    const size = Math.ceil(bytes / MEGABYTE);
    refuse(
      `That file is too large: ${size} MB, and a map can be at most ${LIMITS.mapImageBytes / MEGABYTE} MB. Save it as a JPEG or WebP.`,
    );
  }
}

/** Pictures stay in the campaign's file for good, and that must stay small enough to open. */
export function checkRoomFor(bytes: number, stored: number): void {
  if (stored + bytes > LIMITS.allMapImageBytes) {
    refuse(
      `There is no room for that picture. A campaign holds at most ${LIMITS.allMapImageBytes / MEGABYTE} MB of pictures, counting removed ones, and this one has ${Math.round(stored / MEGABYTE)} MB.`,
    );
  }
}

/**
 * A picture's kind and stated size, from its bytes and without decoding it. A browser would show the
 * first half of a file that is cut short, or refuse it without saying why.
 */
export function inspectPicture(bytes: Uint8Array): {
  mime: (typeof PICTURE_TYPES)[number];
  size: Size;
} {
  checkPictureBytes(bytes.length);
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const { name, mime, read } =
    KINDS.find(({ begins }) => begins.test(textAt(file, 0, 12))) ??
    refuse('That file is not a PNG, JPEG or WebP picture.');
  let size: Size;
  try {
    size = read(file);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    refuse(`That ${name} is cut short: its end is missing. Save or download it again.`);
  }
  if (Math.max(...size) > LIMITS.mapSide || size[0] * size[1] > LIMITS.mapPixels) {
    const [width, height, side] = [...size, LIMITS.mapSide].map((n) => n.toLocaleString('en'));
    refuse(
      `That picture is too large: ${width} by ${height} pixels. A map can have at most ${side} on a side, and ${LIMITS.mapPixels / 1e6} million in all.`,
    );
  }
  return { mime, size };
}
