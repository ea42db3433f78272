import { describe, expect, it } from 'vitest';
import { playOn } from '../../campaign/play-on';
import { courseOf } from '../../campaign/queries/trail';
import { four, MOOR, setOut } from '../../campaign/testing/table';
import { lookoutWarning } from './steps/roles';

const path = {
  map: 'a'.repeat(64),
  points: [
    [0, 0],
    [200, 0],
  ],
};
const ROAD = { ...MOOR, miles: 200, path };
const halfway = () => setOut('long', { legs: [ROAD], rations: 200 }).to('6/day');
const change = (trip, ...legs) => trip.and({ type: 'ChangeLegs', legs }).state.journey.progress;

describe('changing the leg underfoot', () => {
  it('prices only the miles ahead, and leaves the pin where it is', () => {
    const trip = halfway();
    expect(change(trip, { ...ROAD, speed: 40 })).toMatchObject({ days: [8], left: [3] });
    expect(courseOf(trip.state).party.point).toEqual([100, 0]);
    expect(change(halfway(), { ...ROAD, factor: 2 })).toMatchObject({ days: [15], left: [10] });
  });

  it('comes back to the same days when the change is changed back', () => {
    const trip = halfway();
    change(trip, { ...ROAD, speed: 40 });
    expect(change(trip, ROAD)).toMatchObject({ days: [10], left: [5] });
  });

  it('remembers each earlier change', () => {
    const trip = halfway();
    change(trip, { ...ROAD, speed: 50 });
    expect(change(trip.to('7/day'), { ...ROAD, speed: 10 })).toMatchObject({ left: [5] });
  });

  it('leaves no days on a leg that ends where the party stands, lost ones included', () => {
    const trip = setOut('long', { legs: [ROAD], rations: 200 });
    trip.to('8/day', { 'check/c1': { total: 0 }, lost: [4] });
    expect(trip.state.journey.progress).toMatchObject({ days: [14], left: [7] });
    expect(change(trip, { ...ROAD, miles: 100 }, MOOR).left).toEqual([0, 5]);
  });
});

describe('a rest day', () => {
  it('can be planned, and Play on then stops there and suggests it', () => {
    const trip = setOut('long').to('1/day');
    const { key, suggested } = trip.question;
    trip.and({ type: 'Choose', key, answer: { ...suggested, restAfter: 2 } }).to('2/day');
    playOn(trip);
    expect(trip.question).toMatchObject({ key: '1/3/day', suggested: { rest: true } });
  });

  it('can be planned with the first roles, where a rested party stops anyway', () => {
    const trip = setOut('long').to('2/day', { 'roles/1': { restAfter: 2 } });
    playOn(trip);
    expect(trip.question).toMatchObject({ key: '1/3/day', suggested: { rest: true } });
  });

  it('is offered on the first morning only to a party that sets out exhausted', () => {
    const pauses = (party) => setOut('long', { party }).to('1/day').question.pause;
    expect([pauses(four()), pauses(four({ Ash: { exhaustion: 1 } }))]).toEqual([false, true]);
  });
});

it('warns once the last Look-out has died in mid-leg', () => {
  const dies = (who) => ({ type: 'Correct', why: 'fight', party: [{ who, dead: true }] });
  const trip = setOut('long').to('2/day');
  expect(lookoutWarning(trip.and(dies('c2')).state)).toBeUndefined();
  expect(lookoutWarning(trip.and(dies('c4')).state)).toContain('in place of Bree and Dun.');
});
