import { expect, it } from 'vitest';
import { dutyOf, withDuty } from './camp-duties';

const tonight = { encampers: ['c1', 'c2'], foragers: ['c3'], cook: 'c4' };

it('lets a new Forager roll, with the old one helping', () => {
  const after = withDuty(tonight, 'c4', 'forager');
  expect(after).toEqual({ encampers: ['c1', 'c2'], foragers: ['c4', 'c3'], cook: null });
  expect(dutyOf(after, 'c3')).toBe('helps-forage');
});

it('has one Cook at most, and a helper takes over the roll that was left', () => {
  const after = withDuty(tonight, 'c1', 'cook');
  expect(['c1', 'c2', 'c4'].map((id) => dutyOf(after, id))).toEqual(['cook', 'encamper', 'none']);
});
