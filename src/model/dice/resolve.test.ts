import { expect, it } from 'vitest';
import { setOut } from '../../campaign/testing/table';
import { resolve } from './resolve';

it('keeps the faces given, and takes the missing ones from the app’s dice of those numbers', () => {
  const [open] = setOut('daily').to('guide/1').question.rolls;
  const given = { type: 'Roll', key: open.key, faces: [4], fill: true };
  const appsFaces = [11, 12, 13];
  const roll = resolve(
    { ...open, count: 3 },
    given,
    (_key, _attempt, die) => () => appsFaces[die++],
  );
  expect(roll).toMatchObject({ faces: [4, 12, 13], real: 1, kept: 13 });
});
