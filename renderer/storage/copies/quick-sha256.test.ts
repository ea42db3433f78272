import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { quickSha256 } from './quick-sha256';

it('is SHA-256, whether or not the text fits its buffer', () => {
  for (const text of ['Gull’s Ferry 🐉', '', '’'.repeat(30_000), 'a'.repeat(2 ** 16), 'b']) {
    expect(quickSha256(text)).toBe(createHash('sha256').update(text).digest('hex'));
  }
});
