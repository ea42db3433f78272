import { createHash } from 'node:crypto';
import { crc32, deflateSync } from 'node:zlib';
import type { ImageRecord } from '../../src/log/format/records';
import type { WorldMap } from '../../src/model/map/map';

const [WIDTH, HEIGHT] = [1600, 1200];

function bigEndian(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, ...data: Buffer[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...data]);
  return Buffer.concat([bigEndian(body.length - type.length), body, bigEndian(crc32(body))]);
}

/** A grey PNG of noise, which weighs what a painted map does: about 2 MB. */
export function mapPicture(): {
  map: WorldMap;
  image: Pick<ImageRecord, 'hash' | 'mime' | 'data'>;
} {
  const rows = createHash('shake128', { outputLength: (WIDTH + 1) * HEIGHT }).digest();
  // Each row begins with the number of its filter.
  for (let row = 0; row < HEIGHT; row++) rows[row * (WIDTH + 1)] = 0;
  const png = Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', bigEndian(WIDTH), bigEndian(HEIGHT), Buffer.of(8, 0, 0, 0, 0)),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND'),
  ]);
  const hash = createHash('sha256').update(png).digest('hex');
  return {
    map: { hash, name: 'The world', width: WIDTH, height: HEIGHT, milesPerPixel: 0.5 },
    image: { hash, mime: 'image/png', data: png.toString('base64') },
  };
}
