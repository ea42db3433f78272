import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { outlookOf } from '../../campaign/pending';
import { playOn } from '../../campaign/play-on';
import { prospectOf } from '../../campaign/queries/prospect';
import { ASH, BREE, COR, DUN, four, MOOR, setOut } from '../../campaign/testing/table';
import { GREGORIAN } from '../../model/calendar/presets';
import { TERRAINS, WAYS } from '../../model/route/leg';
import { exactDays, lengthened, shortened, totalDays, wholeDays } from './state/length';
import { roleWarnings } from './steps/roles';

const days = (count, dc = 10, name = 'The wold') => ({ name, miles: 20 * count, dc });
const long = (options) => setOut('long', { legs: [days(12)], rations: 400, ...options });
const exhaustion = (trip) => trip.state.party.map((each) => each.exhaustion);
const left = (trip) => outlookOf(trip.state).left;
const roundDays = (trip) =>
  trip.entries.filter(({ events }) => events.some((event) => event.round)).map(({ day }) => day);

describe('a journey’s length', () => {
  const leg = (miles, factor = 1, speed = 20) => ({ miles, factor, speed });

  it('has the terrains’ factors and the ways’ speeds', () => {
    expect(TERRAINS.map(({ factor }) => factor)).toEqual([0.5, 1, 1.5, 2, 3, 5]);
    expect(WAYS.map(({ speed }) => speed)).toEqual([20, 40, 60, 20, 5]);
  });

  it('is rounded once, and exactly', () => {
    expect(exactDays(leg(100, 0.5, 40))).toBe(1.25);
    expect(wholeDays([leg(100, 0.5, 40), leg(120, 1.5), leg(80, 3)])).toEqual([2, 9, 12]);
    expect(wholeDays([leg(2), leg(4), leg(14), leg(0.1)])).toEqual([1, 0, 0, 1]);
    expect(wholeDays(Array(9).fill(leg(20, 1, 60)))).toEqual([1, 0, 0, 1, 0, 0, 1, 0, 0]);
  });

  it('changes a day at a time at the longest leg, the earliest among equals', () => {
    expect(shortened([4, 5, 5], 3)).toEqual([3, 4, 4]);
    expect(lengthened([4, 5, 5], 3)).toEqual([4, 8, 5]);
  });

  it('never falls below two thirds', () => {
    const property = fc.property(
      fc.array(fc.nat(30), { minLength: 1 }),
      fc.nat(24),
      (whole, lead) => {
        const [before, after] = [totalDays(whole), shortened(whole, lead)];
        expect(3 * totalDays(after)).toBeGreaterThanOrEqual(2 * before);
        expect(before - totalDays(after)).toBe(Math.min(lead, Math.floor(before / 3)));
        expect(Math.min(...after)).toBeGreaterThanOrEqual(0);
      },
    );
    fc.assert(property, { seed: 3 });
  });
});

describe('the planner', () => {
  it('gives the check days, arrival and rations that are played when nobody fails', () => {
    const leg = fc.record({
      name: fc.constant('A leg'),
      miles: fc.integer({ min: 1, max: 120 }),
      factor: fc.constantFrom(0.5, 1, 1.5, 3),
      speed: fc.constantFrom(7, 20, 40, 60),
      dc: fc.constantFrom(5, 10),
    });
    const today = fc.record({
      year: fc.constant(2024),
      month: fc.nat(11),
      day: fc.integer({ min: 1, max: 28 }),
    });
    const property = fc.property(
      fc.array(leg, { minLength: 1, maxLength: 4 }),
      today,
      fc.boolean(),
      (legs, date, roundChecksUp) => {
        const trip = long({ legs, today: date, settings: { roundChecksUp }, rations: 9000 });
        const { outlook: plan, rations } = prospectOf(
          { ...trip.state, journey: null },
          legs,
          'long',
          false,
        );
        expect(outlookOf(trip.state).checks.map(({ day }) => day)).toEqual(
          plan.checks.map(({ day }) => day),
        );
        trip.to(null);
        const played = trip.entries.flatMap(({ day, events }) =>
          events.filter(({ roll }) => roll?.who === ASH).map(({ roll }) => [day, roll.dc.value]),
        );
        expect(played).toEqual(plan.checks.map(({ day, dc }) => [day, dc]));
        expect([trip.state.today, 9000 - trip.state.rations]).toEqual([plan.arrival, rations]);
      },
    );
    fc.assert(property, { seed: 5, numRuns: 40 });
  });
});

describe('planning', () => {
  const planners = { who: [ASH, BREE, COR] };

  it('is at the highest DC, a 0-day leg’s included, and a natural 1 means nothing', () => {
    const party = four({ Ash: { bonus: { nature: 19 } } });
    const trip = long({
      party,
      legs: [
        { ...MOOR, miles: 110 },
        { name: 'The gate', miles: 1, dc: 20 },
      ],
    }).to('1/day', { planners, 'plan/c1': [1] });
    expect(trip.roll('plan/c1')).toMatchObject({ dc: { value: 20 }, outcome: 'passed' });
    expect([left(trip), exhaustion(trip)]).toEqual([7, [0, 0, 0, 0]]);
  });

  it('is at the highest DC wherever on the route that lies', () => {
    const trip = long({ legs: [days(1, 10), days(1, 20), days(1, 5)] }).to('plan/c1', { planners });
    expect(trip.question.rolls[0].dc.value).toBe(20);
  });

  it('tells what a shorter way would save, and earns no boon without planners', () => {
    expect(long().to('boon', { planners }).question.saves).toBe(3);
    expect(long().to('1/day').events('BoonChosen')).toEqual([]);
  });

  it('gives inspiration for one roll, the first unless it is held', () => {
    const counts = (hold) => {
      const trip = long().to(null, {
        planners,
        boon: { boon: { kind: 'inspiration', who: BREE, hold } },
      });
      return ['6/check/c2', '12/check/c2'].map((key) => trip.roll(key).faces.length);
    };
    expect([counts(false), counts(true)]).toEqual([
      [2, 1],
      [1, 1],
    ]);
  });

  it('lets held inspiration be spent on a later roll', () => {
    const trip = long().to('12/check/c1', {
      planners,
      boon: { boon: { kind: 'inspiration', who: ASH, hold: true } },
    });
    trip.and({
      type: 'ChangeRoll',
      key: trip.question.key,
      changes: [{ kind: 'inspiration', spend: true }],
    });
    expect(trip.question.rolls[0].advantage).toEqual(['inspiration']);
  });

  it('keeps held inspiration when another advantage is typed under its name', () => {
    const trip = long().to('6/check/c1', {
      planners,
      boon: { boon: { kind: 'inspiration', who: ASH, hold: true } },
    });
    const { key } = trip.question;
    trip.and({ type: 'ChangeRoll', key, changes: [{ kind: 'advantage', name: 'inspiration' }] });
    trip.and({ type: 'Roll', key, faces: [15, 15] });
    expect(trip.events('InspirationSpent')).toEqual([]);
    expect(trip.state.journey.progress.boon).toMatchObject({ kind: 'inspiration', who: ASH });
  });

  it('eases a DC by one land, though not below 5', () => {
    const dc = (land) =>
      long({ legs: [days(6, land)] }).to('check/c1', {
        planners: { who: [ASH] },
        'plan/c1': [20],
        boon: { boon: { kind: 'ease', who: ASH } },
      }).question.rolls[0].dc.value;
    expect([20, 8, 5].map(dc)).toEqual([15, 5, 5]);
  });
});

describe('roles', () => {
  it('are first suggested by skill, and a party of three does without a Scout', () => {
    const party = four({
      Ash: { bonus: { survival: 3 } },
      Bree: { bonus: { perception: 3 } },
      Cor: { bonus: { intimidation: 3 } },
    });
    const suggested = (size) =>
      long({ party: party.slice(0, size) }).to('roles/1').question.suggested.roles;
    expect(suggested(3)).toEqual({ c1: 'huntsman', c2: 'lookout', c3: 'guide' });
    expect(suggested(4)).toEqual({ ...suggested(3), c4: 'scout' });
  });

  it('may be left empty in a small party, which is not asked again until the next leg', () => {
    const roles = { c1: 'guide' };
    const trip = long({ party: four().slice(0, 3), legs: [days(7), days(2)] }).to('roles/2', {
      planners: { who: [] },
      'roles/1': { roles },
    });
    expect([trip.events('RolesTaken').length, trip.events('Rolled').at(-1).roll.who]).toEqual([
      1,
      ASH,
    ]);
    expect(trip.question.suggested.roles).toEqual(roles);
  });

  it('may be shared, and each rolls alone', () => {
    const trip = long().to('check/c1', {
      'roles/1': { roles: { c1: 'guide', c2: 'scout', c3: 'scout', c4: 'scout' } },
    });
    expect(trip.question.rolls.map(({ count }) => count)).toEqual([1, 1, 1, 1]);
  });

  it('are asked where each leg begins, and for a newcomer, who cannot move the others', () => {
    const trip = long()
      .to('3/day')
      .and({ type: 'AddCharacter', sheet: { name: 'Eve' } })
      .to('3/roles');
    const roles = { ...trip.question.suggested.roles, [BREE]: 'scout' };
    expect(() => trip.to('4/day', { roles: { roles } })).toThrow(
      'Bree can change role only where a new leg begins.',
    );
    expect(trip.to('6/check/c1').question.rolls).toHaveLength(5);
  });

  it('bring warnings of no Look-out, and of no Huntsman when the rations will not last', () => {
    const warnings = (rations, role) =>
      roleWarnings(long({ rations }).state, { c1: 'guide', c2: role }).length;
    expect([
      warnings(48, 'lookout'),
      warnings(47, 'lookout'),
      warnings(47, 'scout'),
      warnings(47, 'huntsman/lookout'),
    ]).toEqual([0, 1, 2, 0]);
  });

  it('bring a warning once the only Look-out has gone hunting', () => {
    const warnings = (rations) =>
      roleWarnings(long({ rations }).to('2/day').state, { c1: 'guide', c2: 'huntsman/lookout' });
    expect([48, 0].map(warnings)).toEqual([[], ['Nobody is the Look-out.']]);
  });

  it('pass from a dead Guide to another', () => {
    const trip = long({ party: four({ Ash: { exhaustion: 5 } }) }).to('12/check/c2', {
      '6/check/c1': [9],
      'new-guide': { who: COR },
    });
    expect(trip.question.rolls.map(({ check }) => check.role)).toEqual([
      'Look-out',
      'Guide',
      'Look-out',
    ]);
  });
});

describe('the rations', () => {
  const noHuntsman = {
    'roles/1': { roles: { c1: 'guide', c2: 'lookout', c3: 'scout', c4: 'scout' } },
  };
  const dunRolls = (trip, key) => trip.roll(key).check;

  it('run out when too few are left, and a Huntsman is offered once', () => {
    const trip = long({ rations: 9 }).to('7/day', { ...noHuntsman, huntsman: { who: null } });
    expect([trip.state.rations, trip.events('HuntsmanSought').length, exhaustion(trip)]).toEqual([
      0,
      1,
      [0, 0, 0, 0],
    ]);
  });

  it('have not run out on the day that they just suffice, hirelings counted', () => {
    const party = [...four(), { name: 'Porter', hireling: true }];
    const rolls = (rations) => dunRolls(long({ party, rations }).to('7/day'), '6/check/c4');
    expect([30, 29].map(rolls)).toEqual(['long.lookout', 'long.huntsman']);
  });

  it('are spared on a day that the DM rules everybody fed', () => {
    const trip = long().to('3/day', { '1/day': { fed: true, reason: 'Goodberry' } });
    expect([trip.state.rations, trip.events('Overruled')]).toMatchObject([
      396,
      [{ reason: 'Goodberry' }],
    ]);
  });

  it('stop for a Huntsman only if there is none, and the Guide will not do', () => {
    expect(long({ rations: 0 }).to('2/day').events('HuntsmanSought')).toEqual([]);
    const trip = long({ rations: 0 }).to('huntsman', noHuntsman);
    expect(trip.question.pause).toBe(true);
    expect(() => trip.to(null, { huntsman: { who: ASH } })).toThrow(
      'The Guide cannot be the Huntsman',
    );
  });

  it('can run out a second time, and a Huntsman is offered again', () => {
    const given = { ...noHuntsman, huntsman: { who: null } };
    const trip = long({ rations: 0 })
      .to('2/day', given)
      .and({ type: 'Correct', why: 'restock', rations: 4 });
    expect(trip.to('4/day', given).events('HuntsmanSought')).toHaveLength(2);
  });

  it('send a Look-out who hunted back to looking out, as soon as the party restocks', () => {
    const trip = long({ rations: 0 }).to('check/c1', { ...noHuntsman, huntsman: { who: BREE } });
    const role = () => trip.question.rolls[1].check.role;
    expect(role()).toBe('Huntsman');
    trip.and({ type: 'Correct', why: 'restock', rations: 50 });
    expect(role()).toBe('Look-out');
  });

  it('keep the Huntsman hunting until the party restocks', () => {
    const trip = long({ rations: 9 }).to('7/day', { ...noHuntsman, huntsman: { who: DUN } });
    trip.and({ type: 'Correct', why: 'restock', rations: 50 }).to(null);
    expect([dunRolls(trip, '6/check/c4'), dunRolls(trip, '12/check/c4')]).toEqual([
      'long.huntsman',
      'long.scout',
    ]);
  });
});

describe('a day', () => {
  const tired = four({ Ash: { exhaustion: 3 }, Bree: { exhaustion: 1 } });

  it('of rest removes a level, rations or none, and brings no check nearer', () => {
    const trip = long({ party: tired, rations: 0 }).to('8/day', { '2/day': { rest: true } });
    expect([exhaustion(trip), left(trip), roundDays(trip)]).toEqual([[2, 0, 0, 0], 6, [6]]);
  });

  it('allows one magical recovery each', () => {
    expect(
      exhaustion(long({ party: tired }).to('2/day', { '1/day': { magic: [ASH, BREE, COR] } })),
    ).toEqual([2, 0, 0, 0]);
  });

  it('adds a share of a check by its season, and shares carry across seasons', () => {
    const from = (month, day = 1) =>
      roundDays(long({ today: { year: 2024, month, day } }).to(null));
    expect([from(2), from(5), from(8), from(11)]).toEqual([
      [4, 9],
      [5, 11],
      [3, 7, 11],
      [2, 5, 8, 11],
    ]);
    expect(from(7, 29)).toEqual([4, 8]);
  });

  it('keeps the journey’s seasons when the calendar changes', () => {
    const trip = long()
      .to('2/day')
      .and({ type: 'SetCalendar', calendar: GREGORIAN, today: { year: 2024, month: 0, day: 1 } });
    expect(roundDays(trip.to(null))).toEqual([5, 11]);
  });

  it('brings a last round if there was none, or always with checks rounded up', () => {
    const rounds = (count, roundChecksUp) =>
      roundDays(long({ legs: [days(count)], settings: { roundChecksUp } }).to(null));
    expect([rounds(2, false), rounds(8, false), rounds(8, true), rounds(6, true)]).toEqual([
      [1],
      [5],
      [5, 7],
      [5],
    ]);
  });
});

describe('a round of checks', () => {
  const hard = {
    legs: [days(12, 15)],
    party: four().map((sheet) => ({
      ...sheet,
      bonus: { persuasion: 5, perception: 5, survival: 5 },
    })),
  };
  const after = (given, options) => long({ ...hard, ...options }).to('7/day', given);
  const effects = (trip) => [
    exhaustion(trip),
    left(trip),
    trip.events('EncounterBegan').length,
    trip.events('Surprised').length,
  ];
  const byTen = { total: 5 };

  it.each([
    ['Guide by 10', { 'check/c1': byTen, lost: [3] }, [[1, 0, 0, 0], 9, 0, 0]],
    ['Guide critically', { 'check/c1': [1], lost: [3] }, [[2, 0, 0, 0], 14, 0, 0]],
    ['Look-out by 10', { 'check/c2': byTen }, [[0, 1, 0, 0], 6, 1, 0]],
    ['Look-out critically', { 'check/c2': [1] }, [[0, 2, 0, 0], 6, 1, 1]],
    ['Scout by 10', { 'check/c3': byTen }, [[1, 1, 2, 1], 6, 0, 0]],
    ['Scout critically', { 'check/c3': [1] }, [[1, 1, 3, 1], 6, 1, 0]],
    ['Scout by 9', { 'check/c3': { total: 6 } }, [[0, 0, 1, 0], 6, 0, 0]],
  ])('failed by the %s', (_, given, expected) => expect(effects(after(given))).toEqual(expected));

  it('spares a hireling the level that everybody gains', () => {
    const party = [...hard.party, { name: 'Porter', hireling: true }];
    expect(exhaustion(after({ 'check/c3': byTen }, { party }))).toEqual([1, 1, 2, 1, 0]);
  });

  it('rolls a d4 for lost days, and only for the Guide', () => {
    expect(after({ 'check/c1': byTen }).roll('lost').sides).toBe(4);
    expect(after({ 'check/c2': byTen }).roll('lost')).toBeUndefined();
  });

  it('failed critically by the Huntsman also brings an encounter', () => {
    expect(effects(after({ 'check/c4': [1] }, { rations: 0 }))).toEqual([[1, 1, 1, 3], 6, 1, 0]);
  });

  it('failed by the Huntsman wears everybody down', () => {
    expect(effects(after({ 'check/c4': byTen }, { rations: 0 }))).toEqual([[1, 1, 1, 2], 6, 0, 0]);
  });

  it('finds the worst by kind, then by margin, and says why', () => {
    const worst = (given) =>
      after(given)
        .events('WorstFound')
        .map(({ failure, why }) => [failure.who, why]);
    expect(worst({ 'check/c1': byTen, 'check/c2': { total: 6 } })).toEqual([[ASH, 'alone']]);
    expect(worst({ 'check/c1': { total: -5 }, 'check/c2': [1] })).toEqual([[BREE, 'critical']]);
    expect(worst({ 'check/c1': byTen, 'check/c2': { total: 4 } })).toEqual([[BREE, 'margin']]);
    expect(worst({ 'check/c2': byTen, 'check/c4': byTen, 'c2+c4': [2] })).toEqual([[DUN, 'tie']]);
  });

  it('makes a natural 1 critical whatever the total, unless the setting says otherwise', () => {
    const called = { 'check/c2': { total: 15, naturalOne: true } };
    expect(exhaustion(after(called))).toEqual([0, 2, 0, 0]);
    expect(exhaustion(after(called, { settings: { naturalOneAlwaysFails: false } }))).toEqual([
      0, 0, 0, 0,
    ]);
    expect(
      exhaustion(after({ 'check/c2': [1] }, { settings: { naturalOneAlwaysFails: false } })),
    ).toEqual([0, 2, 0, 0]);
  });

  it('still has its effect when the failure kills', () => {
    const trip = long({ party: four({ Ash: { exhaustion: 5 } }) }).to('7/day', {
      'check/c1': [1],
      lost: [2],
    });
    expect([trip.who(ASH).dead, left(trip)]).toEqual([true, 13]);
  });

  it('adds lost days to the leg just travelled, with checks of their own', () => {
    const trip = long({ legs: [days(6, 10), days(1, 5, 'The road')] }).to(null, {
      '6/check/c1': [1],
      lost: [1],
    });
    expect([roundDays(trip), trip.roll('12/check/c2').dc.value]).toEqual([[5, 11], 10]);
  });

  it('takes one action to reach and roll', () => {
    const party = four().map((sheet) => ({ ...sheet, bonus: { persuasion: 20, perception: 20 } }));
    const trip = long({ party, legs: [days(30)], settings: { naturalOneAlwaysFails: false } }).to(
      '7/day',
    );
    playOn(trip.and({ type: 'Choose', key: trip.question.key, answer: trip.question.suggested }));
    expect(trip.question.key).toBe('1/13/day');
  });
});
