import { describe, expect, it } from 'vitest';
import { ASH, BREE, COR, DUN, four, MOOR, playUntil, setOut } from '../campaign/testing/table';

const PORTER = 'c5';
const party = [...four({ Dun: { utensils: true } }), { name: 'Porter', hireling: true }];
const WILD = { ...MOOR, miles: 240, dc: 9 };

/** For each rule set, a start on which everything goes wrong, so that every kind of roll comes up. */
const MISHAPS = {
  daily: {
    dawn: { cartographer: COR },
    'scout/1': [2],
    'surprise/1/c1': [2],
    dusk: { foragers: [ASH], cook: DUN, fasting: [COR, PORTER] },
    camp: [8],
    forage: [2],
    'broken-night': { rest: 'stay-up' },
    '2/dawn': { pace: 'rush' },
  },
  long: {
    planners: { who: [ASH] },
    'roles/1': { roles: { c1: 'guide', c2: 'lookout', c3: 'scout', c4: 'huntsman' } },
  },
};
const setOff = (rules) =>
  setOut(rules, { party, legs: [WILD], animals: true, rations: rules === 'daily' ? 40 : 0 });

// prettier-ignore
const ROLLS = [
  ['daily', 'map/1', ['history', 'survival'], 9, 'Cartographer'],
  ['daily', 'guide/1', ['survival'], 9, 'Guide'],
  ['daily', 'scout/1', ['stealth', 'perception'], 9, 'Scout'],
  ['daily', 'surprise/1/c1', ['perception'], 9, null],
  ['daily', 'animals/1', ['animalHandling'], 9, 'Traveller'],
  ['daily', 'daily/c1', ['conSave'], 10, null],
  ['daily', 'camp', ['stealth', 'survival'], 9, 'Encamper'],
  ['daily', 'forage', ['survival', 'nature'], 9, 'Forager'],
  ['daily', 'ingredients', [], 15, null],
  ['daily', 'cook', [], 10, 'Cook'],
  ['daily', 'sick/c1', ['conSave'], 12, null],
  ['daily', 'hunger/c3', ['conSave'], 12, null],
  ['daily', 'watch/1', ['perception'], 9, 'Watch'],
  ['daily', 'sleep/c1', ['conSave'], 10, null],
  ['long', 'plan/c1', ['survival', 'nature'], 9, null],
  ['long', 'check/c1', ['persuasion', 'intimidation'], 9, 'Guide'],
  ['long', 'check/c2', ['perception'], 9, 'Look-out'],
  ['long', 'check/c3', ['nature', 'perception'], 9, 'Scout'],
  ['long', 'check/c4', ['survival'], 9, 'Huntsman'],
];

describe.each(ROLLS)('the %s roll %s', (rules, key, skills, dc, role) => {
  it(`has its skills, and ${role ? `the ${role}’s DC` : 'a DC that no role sets'}`, () => {
    const trip = setOff(rules).to(key, MISHAPS[rules]);
    expect(trip.question.rolls[0]).toMatchObject({ skills, dc: { value: dc } });
    trip.and({ type: 'SetRoleDc', role: role ?? 'Guide', dc: 31 });
    expect(trip.question.rolls[0].dc.value).toBe(role ? 31 : dc);
  });
});

/** The questions of a start full of mishaps, as far as `until`. */
function asked(rules, until, given) {
  const trip = setOff(rules);
  const questions = [];
  const give = (command) => (questions.push(trip.question), trip.give(command));
  playUntil(Object.create(trip, { give: { value: give } }), until, { ...given, ...MISHAPS[rules] });
  return { trip, questions };
}

describe.each([
  ['daily', '2/dusk', { shift: [1], 'watch/1': [2] }],
  ['long', '7/day', { 'check/c2': [1] }],
])('a hireling on a %s journey', (rules, until, given) => {
  it('is never offered a role, asked to roll or help, or surprised', () => {
    const { trip, questions } = asked(rules, until, given);
    const named = questions.flatMap(
      ({ cast, rolls }) => cast ?? rolls.flatMap(({ who, helpers }) => [who, ...helpers]),
    );
    expect(named).toContain(DUN);
    expect(named).not.toContain(PORTER);
    expect(trip.events('Surprised').map(({ who }) => who)).toContainEqual([ASH, BREE, COR, DUN]);
  });
});

describe('play stops for the DM', () => {
  const stops = (...start) =>
    asked(...start).questions.flatMap(({ pause, topic }) => (pause ? topic : []));

  it('at an encounter and at a rest that it may have broken', () => {
    expect(stops('daily', '2/dawn')).toEqual(['dawn', 'encounter', 'dusk', 'encounter', 'night']);
  });

  it('for planners, a boon and roles, and on the morning after a rest day or a round', () => {
    expect(stops('long', '9/day', { '2/day': { rest: true } })).toEqual([
      'planners',
      'boon',
      'roles',
      'day',
      'day',
    ]);
  });
});

describe('whoever cannot act', () => {
  it.each([
    ['daily', 'dawn', { scout: PORTER }],
    ['daily', 'dusk', { cook: PORTER }],
    ['daily', 'dusk', { watch: [[PORTER], [], [], []] }],
    ['long', 'planners', { who: [PORTER] }],
    ['long', 'boon', { boon: { kind: 'ease', who: PORTER } }],
    ['long', 'day', { magic: [PORTER] }],
    ['long', 'roles/1', { roles: { ...MISHAPS.long['roles/1'].roles, [PORTER]: 'scout' } }],
  ])('is refused under the %s rules at %s: %j', (rules, key, answer) => {
    const trip = setOff(rules).to(key, MISHAPS[rules]);
    expect(() => trip.to(null, { [key]: answer })).toThrow('Porter is a hireling');
  });

  it.each([
    ['Dun is dead.', { type: 'Correct', why: 'fight', party: [{ who: DUN, dead: true }] }],
    ['Dun is not with the party.', { type: 'SetPresence', who: DUN, presence: 'sitting-out' }],
  ])('is refused with the reason: %s', (message, command) => {
    expect(() =>
      setOff('daily')
        .and(command)
        .to(null, { dawn: { scout: DUN } }),
    ).toThrow(message);
  });
});
