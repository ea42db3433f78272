import { describe, expect, it } from 'vitest';
import { BREE, four, setOut } from '../../../campaign/testing/table';

const WOLD = { name: 'The wold', miles: 240, dc: 10 };
const long = (options) => setOut('long', { legs: [WOLD], rations: 400, ...options });
const exhaustion = (trip) => trip.state.party.map((each) => each.exhaustion);

describe('a critical failure', () => {
  const outcome = (given, options) =>
    long(options).to('7/day', { 'check/c2': given }).roll('check/c2').outcome;

  it('is a natural 1 on the kept die only', () => {
    const trip = long().to('7/day', {
      planners: { who: [BREE] },
      boon: { boon: { kind: 'inspiration', who: BREE } },
      'check/c2': [1, 15],
    });
    expect(trip.roll('check/c2')).toMatchObject({ faces: [1, 15], outcome: 'passed' });
  });

  it('is not read into a called total', () => {
    expect(outcome({ total: 1 })).toBe('failed');
  });

  it('needs the total to fail, by however little, if the setting says so', () => {
    const settings = { naturalOneAlwaysFails: false };
    const called = (total) => outcome({ total, naturalOne: true }, { settings });
    expect([9, 10].map(called)).toEqual(['critical', 'passed']);
  });

  it('is worse than another by its margin, and only the worst gains two levels', () => {
    const party = four({ Bree: { bonus: { perception: 2 } } });
    const trip = long({ party }).to('7/day', { 'check/c2': [1], 'check/c4': [1] });
    expect(exhaustion(trip)).toEqual([0, 1, 0, 2]);
  });
});

it('has a Huntsman with rations roll as the Scout if so named, and otherwise not at all', () => {
  const roles = { c1: 'guide', c2: 'lookout', c3: 'huntsman/scout', c4: 'huntsman' };
  const { rolls } = long().to('check/c1', { 'roles/1': { roles } }).question;
  expect(rolls.map(({ check }) => check.role)).toEqual(['Guide', 'Look-out', 'Scout']);
});

it('counts a character without a role among everybody', () => {
  const trip = long({ party: four().slice(0, 3) }).to('7/day', {
    planners: { who: [] },
    'roles/1': { roles: { c1: 'guide', c2: 'scout' } },
    'check/c2': { total: 0 },
  });
  expect(exhaustion(trip)).toEqual([1, 2, 1]);
});

it('rolls an encounter on the table of the leg travelled that day', () => {
  const table = { name: 'Wold', formula: '1d2', rows: [{ from: 1, to: 2, text: 'Pedlars' }] };
  const trip = long({
    prepare: [{ type: 'SaveTable', table }],
    legs: [
      { ...WOLD, miles: 120, dayTable: 'Wold' },
      { ...WOLD, name: 'The downs' },
    ],
  }).to('7/day', { 'check/c2': [1] });
  expect(trip.events('EncounterDrawn')).toMatchObject([{ text: 'Pedlars' }]);
});
