import { expect, it } from 'vitest';
import { ASH, BREE, setOut } from '../../../../src/campaign/testing/table';
import { partyApart } from './figures';

it('says what sets two days apart when only the party does', () => {
  const party = [
    { who: ASH, hp: -9, exhaustion: 1 },
    { who: BREE, dead: true },
  ];
  const whole = setOut('daily').state;
  const hurt = setOut('daily').and({ type: 'Correct', why: 'fight', party }).state;
  expect(partyApart(hurt, whole)).toBe('Ash: 21 hit points, exhaustion 1. Bree: dead.');
  expect(partyApart(whole, hurt)).toMatch(
    /^Ash: 30 hit points, exhaustion 0\. Bree: 30 hit points/,
  );
  expect(partyApart(whole, whole)).toBe('');
});
