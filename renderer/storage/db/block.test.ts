import { expect, it } from 'vitest';
import { blockText, readBlock } from './block';

const lines = ['{"n":0,"name":"Gull’s Ferry"}', '', '{"n":2}'];

it.each([true, false])('gives back its lines, and that sound is %s', (sound) => {
  expect(readBlock(blockText({ lines, sound }))).toEqual({ lines, sound });
});

it('is no longer sound once any character is changed, or lost', () => {
  const text = blockText({ lines, sound: true });
  for (let at = 0; at < text.length; at++) {
    for (const instead of ['x', '']) {
      expect(readBlock(text.slice(0, at) + instead + text.slice(at + 1)).sound).toBe(false);
    }
  }
});
