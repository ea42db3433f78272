import { describe, expect, it } from 'vitest';
import { checkPictureBytes, checkRoomFor, inspectPicture } from './picture-file';

const MB = 2 ** 20;
const bytes = (...parts) =>
  Uint8Array.from(
    parts.flatMap((part) =>
      typeof part === 'string' ? [...part].map((c) => c.charCodeAt(0)) : part,
    ),
  );
const little = (value, count) =>
  Array.from({ length: count }, (_, at) => (value >>> (8 * at)) & 255);
const big = (value, count) => little(value, count).reverse();
const chunk = (type, data) => [...bytes(big(data.length, 4), type, data, [0, 0, 0, 0])];
const riff = (type, data) =>
  bytes('RIFF', little(data.length + 12, 4), 'WEBP', type, little(data.length, 4), data);

// Only the frame of each format, with bytes inside that look like its end.
const FILES = {
  png: (w, h) =>
    bytes(
      '\x89PNG\r\n\x1a\n',
      chunk('IHDR', [...big(w, 4), ...big(h, 4), 8, 2, 0, 0, 0]),
      chunk('IDAT', chunk('IEND', [])),
      chunk('IEND', []),
    ),
  jpeg: (w, h) =>
    bytes(
      '\xff\xd8',
      '\xff\xe1\0\x06\xff\xd8\xff\xd9',
      '\xff\xff\xc2\0\x08\x08',
      big(h, 2),
      big(w, 2),
      '\x01',
      '\xff\xda\0\x02',
      'a\xff\0b\xff\xd0c',
      '\xff\xd9',
    ),
  'webp, lossy': (w, h) => riff('VP8 ', [0, 0, 0, 0x9d, 1, 0x2a, ...little(w, 2), ...little(h, 2)]),
  'webp, lossless': (w, h) => riff('VP8L', [0x2f, ...little(w - 1 + ((h - 1) << 14), 4), 0]),
  'webp, extended': (w, h) => riff('VP8X', [0, 0, 0, 0, ...little(w - 1, 3), ...little(h - 1, 3)]),
};

describe.each(Object.entries(FILES))('a %s', (kind, file) => {
  it('gives its kind and size, whatever follows its end', () => {
    const found = { mime: `image/${kind.split(',')[0]}`, size: [8000, 300] };
    expect(inspectPicture(file(8000, 300))).toEqual(found);
    expect(inspectPicture(bytes([...file(8000, 300)], 'more'))).toEqual(found);
  });

  it('is known to be cut short at any byte', () => {
    const whole = file(8000, 300);
    for (let length = 12; length < whole.length; length++) {
      expect(() => inspectPicture(whole.subarray(0, length))).toThrow('is cut short');
    }
  });

  it('is refused for too many pixels', () => {
    expect(() => inspectPicture(file(13_000, 12_000))).toThrow('too large: 13,000 by 12,000');
  });
});

it.each([
  [bytes(), 'is empty'],
  [bytes('GIF89a', Array(20).fill(0)), 'not a PNG, JPEG or WebP'],
  [bytes('<svg xmlns="http://www.w3.org/2000/svg"/>'), 'not a PNG, JPEG or WebP'],
  [bytes('RIFF\0\0\0\0WAVE'), 'not a PNG, JPEG or WebP'],
  [FILES.png(16_385, 1), 'at most 16,384 on a side'],
])('names what else is wrong with a file (%#)', (file, why) => {
  expect(() => inspectPicture(file)).toThrow(why);
});

it('limits one picture, and all of a campaign’s together', () => {
  expect(() => checkPictureBytes(40 * MB)).not.toThrow();
  expect(() => checkPictureBytes(40 * MB + 1)).toThrow('too large: 41 MB');
  expect(() => checkRoomFor(40 * MB, 120 * MB)).not.toThrow();
  expect(() => checkRoomFor(40 * MB, 121 * MB)).toThrow('this one has 121 MB');
});
