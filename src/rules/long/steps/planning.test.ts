import { describe, expect, it } from 'vitest';
import { outlookOf } from '../../../campaign/pending';
import { ASH, BREE, COR, DUN, setOut } from '../../../campaign/testing/table';

const WOLD = { name: 'The wold', miles: 240, dc: 10 };
const long = () => setOut('long', { legs: [WOLD], rations: 400 });
const left = (trip) => outlookOf(trip.state).left;
const planners = { who: [ASH, BREE, COR, DUN] };

it.each([
  [[9, 9, 9, 10], 14, 0],
  [[9, 9, 10, 10], 12, 1],
  [[9, 10, 10, 10], 10, 1],
])('makes 12 days planned with %j into %i, with %i boons', (faces, days, boons) => {
  const dice = Object.fromEntries(faces.map((face, at) => [`plan/c${at + 1}`, [face]]));
  const trip = long().to('1/day', { planners, ...dice });
  expect([left(trip), trip.events('BoonChosen').length]).toEqual([days, boons]);
});

describe('ease', () => {
  const boon = { boon: { kind: 'ease', who: ASH } };

  it('is for one character, in every round, and shortens nothing', () => {
    const trip = long().to('12/check/c1', { planners, boon });
    expect(trip.question.rolls.map(({ dc }) => dc.value)).toEqual([5, 10, 10, 10]);
  });

  it('does not raise a DC that was typed below 5', () => {
    const trip = long().to('check/c1', { planners, boon });
    trip.and({ type: 'SetRoleDc', role: 'Guide', dc: 3 });
    expect(trip.question.rolls[0].dc.value).toBe(3);
  });
});

it('loses unspent inspiration at the journey’s end', () => {
  const boon = { boon: { kind: 'inspiration', who: ASH, hold: true } };
  const trip = long().to(null, { planners, boon });
  trip.and({ type: 'StartJourney', name: 'Back', rules: 'long', legs: [WOLD] });
  expect(trip.to('check/c1').question.rolls[0].inspired).toBe(false);
});
