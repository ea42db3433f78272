import { expect, it } from 'vitest';
import { rollCommandFor } from './entry';

const typed = (text, reading = 'faces') =>
  rollCommandFor({ key: '1/1/guide/1' }, { text, naturalOne: false }, reading);

it.each(['14 6', '14,6', ' 14, 6 ', '14/6'])('reads "%s" as two faces', (text) => {
  expect(typed(text).faces).toEqual([14, 6]);
});

it('never takes a called total for a face, which would add the bonus twice', () => {
  for (const command of [typed('=17'), typed('17', 'total'), typed('= 17', 'total')]) {
    expect(command).toMatchObject({ total: 17 });
    expect(command.faces).toBeUndefined();
  }
});

it('refuses a face with its bonus, which could pass for two dice', () => {
  expect(() => typed('14 +3')).toThrow('Leave out the bonus');
});

it('takes a trait’s die after the d20, and leaves it to the app if it is not typed', () => {
  const roll = { key: '1/1/guide/1', count: 1, modifiers: [{ kind: 'die', sides: 4 }] };
  const read = (text) => rollCommandFor(roll, { text, naturalOne: false }, 'faces');
  expect(read('14 3')).toMatchObject({ faces: [14], extra: [3] });
  expect(read('14')).toEqual({ type: 'Roll', key: roll.key, faces: [14] });
});
