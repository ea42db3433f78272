import { describe, expect, it } from 'vitest';
import { prospectOf } from '../campaign/queries/prospect';
import { ASH, BREE, COR, DUN, four, MOOR, setOut } from '../campaign/testing/table';
import { entryWords } from '../campaign/words/entry-words';
import { oddsOf } from '../model/dice/odds';
import { legSchema } from '../model/route/leg';

const FOREST = { ...MOOR, country: 'forest' };
const trait = (kind, more = {}) => ({ name: 'Knack', kind, ...more });
const having = (name, ...traits) => four({ [name]: { traits } });
const told = (trip) => trip.entries.flatMap((entry) => entryWords(entry, trip.state)).join(' ');
const survival = { skills: ['survival'] };

describe('a trait on a roll', () => {
  const guide = (...traits) => setOut('daily', { party: having('Ash', ...traits) });

  it('lifts a low die to its floor, the highest of several, and says so', () => {
    const floors = [8, 10].map((face) =>
      trait('floor', { ...survival, face, name: `Floor ${face}` }),
    );
    expect(told(guide(...floors).to('scout/1', { 'guide/1': [3] }))).toContain(
      'Ash, Survival: 3 + 0 + 7 (Floor 10) = 10 against DC 10. Passed exactly',
    );
  });

  it('adds a real die, or the app’s if none is given, but never to a called total', () => {
    const rolled = (given) =>
      guide(trait('die', { ...survival, sides: 4 }))
        .to('scout/1', { 'guide/1': given })
        .roll('guide/1');
    expect(rolled({ faces: [7], extra: [3] })).toMatchObject({
      total: 10,
      extra: [{ real: true }],
    });
    const { total, extra } = rolled({ faces: [7] });
    expect([total - extra[0].face, extra[0].real]).toEqual([7, false]);
    expect(rolled({ total: 9 }).total).toBe(9);
    expect(() => rolled({ faces: [7], extra: [5] })).toThrow('A d4 has no 5');
  });

  it('counts in the odds', () => {
    const passing = (...traits) =>
      oddsOf(guide(...traits).to('guide/1').question.rolls[0])[0].chance;
    expect(passing(trait('die', { ...survival, sides: 4 }))).toBeCloseTo(0.55 + 2.5 / 20);
    expect(passing(trait('floor', { ...survival, face: 10 }))).toBeCloseTo(1);
  });

  it('decides which skill is preselected, only in its own country', () => {
    const party = having(
      'Bree',
      trait('bonus', { skills: ['perception'], amount: 2, in: ['forest'] }),
    );
    const skill = (leg) =>
      setOut('daily', { party, legs: [leg] }).to('scout/1').question.rolls[0].skill;
    expect([skill(FOREST), skill(MOOR)]).toEqual(['perception', 'stealth']);
  });

  it.each([
    [trait('advantage', { skills: [] }), 'sheet.traits.0.skills'],
    [trait('feeds', { mouths: 0 }), 'sheet.traits.0.mouths'],
    [trait('neverLost', { in: [] }), 'sheet.traits.0.in'],
  ])('is refused if it makes no sense: %j', (odd, field) => {
    expect(() => guide(odd)).toThrow(expect.objectContaining({ field }));
  });
});

describe('a ranger', () => {
  const explorer = (kind) => trait(kind, { name: 'Natural Explorer', in: ['forest'] });
  const party = having('Dun', explorer('neverLost'), explorer('sureFooted'));

  it('spares the Guide the roll, and is named for it', () => {
    const trip = setOut('daily', { party, legs: [FOREST] }).to('dusk');
    expect(trip.roll('guide/1')).toBeUndefined();
    expect(told(trip)).toContain('Dun knows the forest (Natural Explorer): no roll.');
  });

  it('is no help while sitting out', () => {
    const prepare = [{ type: 'SetPresence', who: DUN, presence: 'sitting-out' }];
    expect(
      setOut('daily', { party, legs: [FOREST], prepare })
        .to('dusk')
        .roll('guide/1').who,
    ).toBe(ASH);
  });

  it.each([
    ['daily', { difficult: true }],
    ['long', { factor: 2 }],
  ])('shortens the plan under the %s rules', (rules, rough) => {
    const { state } = setOut(rules, { party });
    const days = (leg) =>
      prospectOf(state, [legSchema.parse({ ...leg, ...rough })], rules, false).days;
    expect([days(FOREST), days(MOOR)]).toEqual([5, 10]);
  });
});

describe('a switch', () => {
  const party = having('Dun', trait('feeds', { name: 'Goodberry', mouths: 10, spell: true }));
  const off = { type: 'SwitchTrait', who: DUN, name: 'goodberry', on: false };

  it('stays as it was left, unless it was for the day', () => {
    const left = (command) => setOut('daily', { party }).and(command).to('3/dawn').state.rations;
    expect([left(off), left({ ...off, forToday: true }), left({ ...off, on: true })]).toEqual([
      32, 36, 40,
    ]);
  });

  it('ends a long journey’s hunger when it brings food back', () => {
    const trip = setOut('long', { party, rations: 0, prepare: [off] }).to('2/day');
    expect(trip.state.journey.progress.ranOut).toBe(true);
    trip.and({ ...off, on: true }).to('3/day');
    expect(trip.state.journey.progress.ranOut).toBe(false);
  });
});

it('lets a short sleeper stand two shifts, but not three', () => {
  const rested = (watch) =>
    setOut('daily', { party: having('Cor', trait('shortSleep')) })
      .to('2/dawn', { dusk: { watch } })
      .events('LongRestFinished')[0].who;
  expect(rested([[COR], [COR], [ASH], [BREE]])).toContain(COR);
  expect(rested([[COR], [COR], [COR], [BREE]])).not.toContain(COR);
});

it('lets a hireling be the Guide only if allowed to hold roles', () => {
  const guided = (holdsRoles) =>
    setOut('daily')
      .and({ type: 'AddCharacter', sheet: { name: 'Pip', hireling: true, holdsRoles } })
      .to('guide/1', { dawn: { guide: 'c5', scout: BREE, cartographer: null } });
  expect(guided(true).question.rolls[0].who).toBe('c5');
  expect(() => guided(false)).toThrow('Pip is a hireling');
});

it('spares a construct the save for hunger, and says why', () => {
  const party = having('Cor', trait('needsNoFood', { name: 'Construct' }));
  const trip = setOut('daily', { party, rations: 0 }).to('2/dawn');
  expect([trip.roll('hunger/c3'), trip.roll('hunger/c4').who]).toEqual([undefined, DUN]);
  expect(told(trip)).toContain('Cor needs no food (Construct)');
});
