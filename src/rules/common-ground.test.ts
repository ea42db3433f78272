import { describe, expect, it } from 'vitest';
import { ASH, BREE, COR, DUN, four, MOOR, setOut } from '../campaign/testing/table';
import { namesOf } from '../campaign/words/entry-words';
import { rollSentence } from '../campaign/words/roll-words';
import { poolFor } from '../model/dice/advantage';
import { oddsOf } from '../model/dice/odds';
import { exhaustionEffects, speedLost } from '../model/party/exhaustion';
import { bonusesFrom, proficiencyBonus } from '../model/party/sheet';
import { LANDS } from '../model/route/leg';
import { reversed } from '../model/route/route';

const daily = (options) => setOut('daily', options);
const open = (trip) => trip.question.rolls[0];
const change = (trip, ...changes) =>
  trip.and({ type: 'ChangeRoll', key: trip.question.key, changes });
const roll = (trip, given) => trip.and({ type: 'Roll', key: trip.question.key, ...given });

describe('a check', () => {
  it('passes on meeting the DC, and is “by 5” from 5 on', () => {
    const outcomes = [5, 6, 9, 10, 14, 15].map(
      (face) => roll(daily().to('scout/1'), { faces: [face] }).roll('scout/1').outcome,
    );
    expect(outcomes).toEqual([
      'failed-by-5',
      'failed',
      'failed',
      'passed',
      'passed',
      'passed-by-5',
    ]);
  });

  it('takes the better of two skills, unless the DM picks the other', () => {
    const trip = daily({ party: four({ Bree: { bonus: { stealth: 1, perception: 4 } } }) }).to(
      'scout/1',
    );
    expect(open(trip).bonus).toEqual([{ id: 'skill', name: 'Perception', amount: 4 }]);
    expect(open(change(trip, { kind: 'skill', skill: 'stealth' })).bonus).toEqual([
      { id: 'skill', name: 'Stealth', amount: 1 },
    ]);
  });

  it('explains itself', () => {
    const party = four({ Bree: { exhaustion: 1, bonus: { stealth: 3 } } });
    const trip = roll(daily({ party, legs: [{ ...MOOR, dc: 15 }] }).to('scout/1'), {
      faces: [14, 6],
    });
    expect(rollSentence(trip.roll('scout/1'), namesOf(trip.state))).toBe(
      'Bree, Stealth, disadvantage (exhaustion 1): 14 and 6, keeping 6 + 3 = 9 against DC 15. Failed by 6: an encounter, and the party may be surprised.',
    );
  });

  it('takes a called total without adding the bonus again', () => {
    const trip = daily({ party: four({ Ash: { bonus: { survival: 5 } } }) }).to('guide/1');
    expect(roll(trip, { total: 9 }).roll('guide/1')).toMatchObject({
      total: 9,
      kept: 4,
      outcome: 'failed',
    });
  });

  it.each([
    [[21], 'A d20 has no 21'],
    [[0], 'A d20 has no 0'],
    [[3, 4], 'takes one die, not 2'],
    [[], 'takes one die, not 0'],
  ])('refuses the faces %j', (faces, message) =>
    expect(() => roll(daily().to('guide/1'), { faces })).toThrow(message),
  );

  it('has the DC of its land, its role or the one roll, the narrowest first', () => {
    expect(LANDS.map(({ name, dc }) => `${name} ${dc}`)).toEqual([
      'free 5',
      'border 10',
      'wild 15',
      'shadow 20',
      'dark 25',
    ]);
    const trip = daily().to('guide/1');
    expect(open(trip).dc).toEqual({ value: 10, source: 'The moor, border land' });
    expect(open(trip.and({ type: 'SetRoleDc', role: 'Guide', dc: 13 })).dc.value).toBe(13);
    expect(open(change(trip, { kind: 'dc', dc: 7 })).dc.value).toBe(7);
    expect(open(trip.to('scout/1')).dc.value).toBe(10);
    expect(open(trip.to('guide/2')).dc.value).toBe(13);
    expect(open(trip.and({ type: 'SetRoleDc', role: 'Guide', dc: null })).dc.value).toBe(10);
  });
});

describe('advantage', () => {
  it.each([
    [0, false, true, 1, 'highest'],
    [3, false, true, 4, 'highest'],
    [3, true, true, 3, 'highest'],
    [1, true, true, 1, 'highest'],
    [0, true, true, 2, 'lowest'],
    [3, false, false, 2, 'highest'],
    [3, true, false, 1, 'highest'],
    [0, true, false, 2, 'lowest'],
  ])(
    '%i instances, disadvantage %s, stacking %s: %i dice, the %s',
    (instances, disadvantage, stack, count, keep) => {
      expect(poolFor(instances, disadvantage, stack)).toEqual({ count, keep });
    },
  );

  it('loses one instance to disadvantage from however many sources', () => {
    const trip = daily({ party: four({ Cor: { exhaustion: 1 } }) }).to('watch/1', {
      camp: [2],
      dusk: { watch: [[COR, ASH, BREE], [], [], []] },
    });
    expect(open(trip)).toMatchObject({
      who: COR,
      count: 2,
      keep: 'highest',
      disadvantage: ['a poor camp', 'exhaustion 1'],
    });
  });
});

describe('a named change', () => {
  it('adds a die that keeps its face when other changes come and go', () => {
    const trip = change(daily().to('guide/1'), { kind: 'die', name: 'Guidance', sides: 4 });
    const [guidance] = open(trip).changes;
    change(trip, { kind: 'die', name: 'Bane', sides: 4, subtract: true, face: 4 }, guidance);
    expect(roll(trip, { faces: [10] }).roll('guide/1')).toMatchObject({
      total: 6 + guidance.face,
      bonus: [{}, { amount: -4 }, { amount: guidance.face }],
      changes: [{ name: 'Bane' }, guidance],
    });
  });

  it('adds a bonus under its name', () => {
    const trip = change(daily().to('guide/1'), { kind: 'bonus', name: 'A sign', amount: 3 });
    expect(roll(trip, { faces: [7] }).roll('guide/1')).toMatchObject({
      total: 10,
      bonus: [{}, { name: 'A sign' }],
    });
  });

  it('leaves a player nothing to throw once the die is foretold or the outcome ruled', () => {
    const thrown = (made) => {
      const { real, count } = open(
        change(daily({ party: four({ Ash: { dice: 'real' } }) }).to('guide/1'), made),
      );
      return [real, count];
    };
    expect(thrown({ kind: 'hidden' })).toEqual([true, 1]);
    expect(thrown({ kind: 'foretold', name: 'Portent', face: 3 })).toEqual([false, 0]);
    expect(thrown({ kind: 'outcome', outcome: 'passed' })).toEqual([false, 1]);
  });

  it('foretells the die', () => {
    const trip = change(daily().to('guide/1'), { kind: 'foretold', name: 'Portent', face: 3 });
    expect(roll(trip, {}).state.journey.progress.offCourse).toBe(10);
  });

  it('overrules the outcome, with its reason', () => {
    const trip = change(daily().to('guide/1'), {
      kind: 'outcome',
      outcome: 'passed',
      reason: 'home ground',
    });
    expect(roll(trip, { faces: [1] }).state.journey.progress.walked).toBe(10);
    expect(rollSentence(trip.roll('guide/1'), () => 'Ash')).toContain(
      'by the DM’s ruling (home ground)',
    );
  });
});

describe('the odds of an open roll', () => {
  const chances = (trip) =>
    oddsOf(open(trip)).map(({ outcome, chance }) => [outcome, Math.round(chance * 400)]);

  it('are exact, with and without advantage', () => {
    const trip = daily().to('guide/1');
    expect(chances(trip)).toEqual([
      ['passed', 220],
      ['failed', 80],
      ['failed-by-5', 100],
    ]);
    expect(chances(change(trip, { kind: 'advantage', name: 'Help' }))).toEqual([
      ['passed', 319],
      ['failed', 56],
      ['failed-by-5', 25],
    ]);
    expect(chances(change(trip, { kind: 'disadvantage', name: 'Fog' }))).toEqual([
      ['passed', 121],
      ['failed', 104],
      ['failed-by-5', 175],
    ]);
  });

  it('count a natural 1 apart on a long journey', () => {
    const trip = setOut('long', { legs: [{ ...MOOR, dc: 15 }] }).to('check/c1');
    expect(chances(trip)).toEqual([
      ['passed', 120],
      ['failed', 180],
      ['failed-by-10', 80],
      ['critical', 20],
    ]);
  });
});

describe('a sheet', () => {
  it('has a proficiency bonus that grows at levels 5, 9, 13 and 17', () => {
    expect([1, 4, 5, 8, 9, 12, 13, 16, 17, 20].map(proficiencyBonus)).toEqual([
      2, 2, 3, 3, 4, 4, 5, 5, 6, 6,
    ]);
  });

  it('gets its bonuses from scores and proficiencies', () => {
    const scores = { str: 9, dex: 16, con: 14, int: 10, wis: 13, cha: 8 };
    const bonus = bonusesFrom(
      { scores, proficiencies: { stealth: 2, survival: 1, nature: 0.5, conSave: 1 } },
      5,
    );
    expect(bonus).toMatchObject({
      stealth: 9,
      survival: 4,
      nature: 1,
      conSave: 5,
      con: 2,
      str: -1,
      persuasion: -1,
    });
  });

  it('keeps wounds and exhaustion through a level-up', () => {
    const trip = daily({ party: four({ Ash: { hp: 10, hitDice: 1, exhaustion: 2 } }) });
    trip.and({ type: 'ReviseCharacter', who: ASH, sheet: { name: 'Ash', level: 5, maxHp: 37 } });
    expect(trip.who(ASH)).toMatchObject({ level: 5, hp: 17, hitDice: 2, exhaustion: 2 });
  });
});

describe('exhaustion', () => {
  const at = (exhaustion, edition) =>
    daily({ party: four({ Ash: { exhaustion } }), settings: { edition } });

  it('hinders checks from level 1 and saves from level 3 under the 2014 rules', () => {
    const counts = [0, 1, 2, 3].map((level) =>
      ['guide/1', 'daily/c1'].map((key) => open(at(level).to(key)).count),
    );
    expect(counts).toEqual([
      [1, 1],
      [2, 1],
      [2, 1],
      [2, 2],
    ]);
  });

  it('takes 2 a level off checks and saves under the 2024 rules', () => {
    for (const key of ['guide/1', 'daily/c1']) {
      expect(open(at(3, '2024').to(key))).toMatchObject({ count: 1, bonus: [{}, { amount: -6 }] });
    }
  });

  it('halves the hit point maximum at level 4, under the 2014 rules only', () => {
    const hp = (edition) =>
      at(3, edition)
        .to('dusk', { 'daily/c1': [1] })
        .who(ASH).hp;
    expect([hp('2014'), hp('2024')]).toEqual([15, 30]);
  });

  it('warns of lost speed, and leaves the miles alone', () => {
    expect([1, 2, 4].map((level) => speedLost(level, '2014'))).toEqual([
      null,
      'half speed',
      'half speed',
    ]);
    expect(speedLost(0, '2024')).toBeNull();
    expect(exhaustionEffects(5, '2014')).toContain('speed 0');
    expect(exhaustionEffects(2, '2024')).toContain('speed −10 ft');
    expect(at(5).to('dusk').state.journey.progress.walked).toBe(20);
  });
});

describe('death', () => {
  const frail = (...names) =>
    four(Object.fromEntries(names.map((name) => [name, { exhaustion: 5 }])));

  it('comes at level 6, and the dead roll nothing, eat nothing and are never surprised', () => {
    const trip = daily({ party: frail('Dun') }).to('2/dawn', {
      'daily/c4': [1],
      dusk: { encampers: [], foragers: [] },
      shift: [4],
    });
    expect([trip.who(DUN).dead, trip.state.rations, trip.roll('watch/4')]).toEqual([
      true,
      37,
      undefined,
    ]);
    expect(trip.events('Surprised')).toMatchObject([{ who: [ASH, BREE, COR] }]);
  });

  it('of the Guide brings a question for another, who gives up their own role', () => {
    const trip = daily({ party: frail('Ash') }).to('new-guide/2', {
      dawn: { pace: 'rush' },
      'rush/1/c1': [1],
    });
    expect(trip.question.pause).toBe(true);
    expect(() => trip.to(null, { 'new-guide/2': { who: ASH } })).toThrow('Ash is dead.');
    trip.to('rush/2/c2', { 'new-guide/2': { who: BREE } });
    expect([
      trip.roll('guide/2').who,
      trip.roll('scout/2'),
      trip.events('EncounterBegan').length,
    ]).toEqual([BREE, undefined, 1]);
  });

  it('of the Guide with the roll still open leaves it to the next', () => {
    const trip = daily()
      .to('guide/1')
      .and({ type: 'Correct', why: 'fight', party: [{ who: ASH, dead: true }] });
    expect(open(trip.to('guide/1', { 'new-guide/1': { who: DUN } })).who).toBe(DUN);
  });

  it('of everybody ends the journey', () => {
    const trip = daily({ party: frail('Ash', 'Bree', 'Cor', 'Dun') });
    trip.to(null, Object.fromEntries([ASH, BREE, COR, DUN].map((id) => [`daily/${id}`, [1]])));
    expect(trip.events('JourneyEnded')).toMatchObject([{ how: 'perished' }]);
  });
});

describe('the party', () => {
  it('feeds a hireling who never rolls, and neither feeds nor asks one who sits out', () => {
    const trip = daily({
      party: [...four(), { name: 'Porter', hireling: true }, { name: 'Eve' }],
      prepare: [{ type: 'SetPresence', who: 'c6', presence: 'sitting-out' }],
    });
    expect(trip.to('daily/c1').question.rolls).toHaveLength(4);
    expect(trip.to('2/dawn').state.rations).toBe(35);
  });

  it('gains from every night of a rest somewhere safe', () => {
    const trip = daily({ party: four({ Ash: { level: 8, hitDice: 0, exhaustion: 3 } }) })
      .and({ type: 'Correct', why: 'ruling', party: [{ who: ASH, fortitudeDc: 6 }] })
      .and({ type: 'HaltJourney' })
      .and({ type: 'RestSafely', nights: 2 });
    expect(trip.who(ASH)).toMatchObject({ hitDice: 8, fortitudeDc: 12, exhaustion: 1 });
  });

  it('takes corrections as differences, clamped', () => {
    const party = [
      { who: ASH, hp: -99, hitDice: 9, exhaustion: -1 },
      { who: BREE, dead: true },
    ];
    const trip = daily().and({ type: 'Correct', why: 'fight', rations: -99, party });
    expect([trip.who(ASH), trip.who(BREE), trip.state]).toMatchObject([
      { hp: 0, hitDice: 4, exhaustion: 0 },
      { dead: true },
      { rations: 0 },
    ]);
    expect(
      trip.and({ type: 'Correct', why: 'ruling', party: [{ who: BREE, dead: false }] }).who(BREE)
        .dead,
    ).toBe(false);
  });

  it('regains everything by a rest somewhere safe, without rations', () => {
    const trip = daily({
      party: four({ Ash: { hp: 1, hitDice: 0, exhaustion: 4 } }),
      legs: [{ ...MOOR, miles: 30 }],
    });
    trip.to(null, {
      dawn: { pace: 'rush' },
      'rush/1/c1': [20],
      'rush/2/c1': [20],
      'rush/3/c1': [20],
    });
    trip.and({ type: 'RestSafely' });
    expect(trip.who(ASH)).toMatchObject({ hp: 30, hitDice: 2, exhaustion: 3, fortitudeDc: 14 });
    expect([trip.state.rations, trip.state.today]).toEqual([40, 1]);
  });
});

describe.each(['daily', 'long'])('a %s journey', (rules) => {
  const legs = [
    { ...MOOR, miles: 40 },
    { name: 'The fen', miles: 80, dc: 10 },
  ];
  const third = rules === 'daily' ? '3/dawn' : '3/day';
  const underWay = () => setOut(rules, { legs }).to(third);

  it('needs somebody who can roll, and no other journey under way', () => {
    const party = [{ name: 'Porter', hireling: true }];
    expect(() => setOut(rules, { party })).toThrow('Add a character who can travel first.');
    const again = { type: 'StartJourney', name: 'Again', rules, legs: [MOOR] };
    expect(() => setOut(rules).and(again)).toThrow('still on its journey “Out”');
  });

  it('keeps the settings that it started with', () => {
    const trip = underWay().and({ type: 'ChangeSettings', settings: { edition: '2024' } });
    expect(trip.state.journey.settings.edition).toBe('2014');
  });

  it('can be halted, and goes on from the same question on a later date', () => {
    const trip = underWay();
    expect(() => trip.and({ type: 'RestSafely' })).toThrow('Halt the journey first.');
    expect(trip.and({ type: 'HaltJourney' }).question).toBeNull();
    trip.and({ type: 'RestSafely', nights: 3 }).and({ type: 'ResumeJourney' });
    expect([trip.question.key, trip.state.today]).toEqual([`1/${third}`, 5]);
  });

  it('can be abandoned, and the next carries the party, the rations and the date', () => {
    const trip = underWay().and({
      type: 'Correct',
      why: 'fight',
      party: [{ who: ASH, exhaustion: 2 }],
    });
    trip.and({ type: 'AbandonJourney' }).and({
      type: 'StartJourney',
      name: 'Back',
      rules: rules === 'long' ? 'daily' : 'long',
      legs,
    });
    expect([trip.who(ASH).exhaustion, trip.state.rations, trip.state.journey.startedOn]).toEqual([
      2, 32, 2,
    ]);
  });

  it('can have its remaining legs changed, but not those behind it', () => {
    const trip = underWay();
    expect(() => trip.and({ type: 'ChangeLegs', legs: [legs[1], legs[1]] })).toThrow(
      'already travelled The moor',
    );
    trip
      .and({ type: 'ChangeLegs', legs: [legs[0], { name: 'A shortcut', miles: 20, dc: 10 }] })
      .to(null);
    expect(trip.events('JourneyEnded')).toMatchObject([{ how: 'arrived', freeFrom: 3 }]);
  });

  it('is refused with negative miles, or past the longest length', () => {
    expect(() => setOut(rules, { legs: [{ ...MOOR, miles: -3 }] })).toThrow(
      expect.objectContaining({ field: 'legs.0.miles' }),
    );
    expect(() => setOut(rules, { legs: Array(4).fill({ ...MOOR, miles: 20_000 }) })).toThrow(
      'at most 3650 days',
    );
  });
});

describe('an encounter', () => {
  const table = (name, text) => ({
    type: 'SaveTable',
    table: {
      name,
      formula: '1d2',
      rows: [
        { from: 1, to: 1, text },
        { from: 2, to: 2, text },
      ],
    },
  });
  const options = {
    prepare: [table('Day', 'Pedlars'), table('Night', 'Owls')],
    legs: [{ ...MOOR, dayTable: 'Day', nightTable: 'Night' }],
  };

  it('is drawn from the leg’s table for that time of day', () => {
    const trip = daily(options).to('2/dawn', { 'scout/1': [8], camp: [8] });
    expect(trip.events('EncounterDrawn').map(({ text }) => text)).toEqual(['Pedlars', 'Owls']);
  });

  it('is over once it is answered, and keeps the reason for waving it off', () => {
    const trip = daily().to('2/dawn', {
      'scout/1': [9],
      'encounter/1': { wavedOff: true, reason: 'No time' },
      camp: [9],
    });
    expect(trip.events('EncounterEnded')).toMatchObject([
      { wavedOff: true, reason: 'No time' },
      { wavedOff: false },
    ]);
    expect(trip.state.journey.encounter).toBeNull();
  });

  it('can be drawn again or picked', () => {
    const trip = daily(options).to('encounter/1', { 'scout/1': [8] });
    const { key } = trip.question;
    trip
      .and({ type: 'DrawEncounter', key })
      .and({ type: 'DrawEncounter', key, table: 'night', row: 1 });
    expect(trip.question.encounter.drawn).toEqual({ attempt: 2, row: 1, text: 'Owls' });
  });
});

describe('the weather', () => {
  it('is not carried over to a journey that sets out the next day', () => {
    const trip = setOut('daily', { legs: [{ ...MOOR, miles: 10 }] })
      .and({ type: 'SetWeather', weather: 'storm' })
      .to()
      .and({ type: 'StartJourney', name: 'Back', rules: 'daily', legs: [MOOR] });
    expect(trip.state).toMatchObject({ today: 1, weather: null });
    expect(trip.question.suggested.badWeather).toBe(false);
  });

  it('is rolled once for a journey that sets out the next day', () => {
    const trip = setOut('daily', { legs: [{ ...MOOR, miles: 10 }] })
      .and({ type: 'SetClimate', climate: 'desert' })
      .to()
      .and({ type: 'StartJourney', name: 'Back', rules: 'daily', legs: [MOOR] });
    const rolled = trip.events('WeatherSet').map(({ thrown }) => thrown.key);
    expect(rolled).toEqual(['1/1/weather', '2/0/weather']);
  });

  it.each(['daily', 'long'])('stays as picked on the day that a %s journey sets out', (rules) => {
    const prepare = [
      { type: 'SetClimate', climate: 'desert' },
      { type: 'SetWeather', weather: 'blizzard' },
    ];
    const trip = setOut(rules, { prepare }).to(rules === 'daily' ? '1/dawn' : '1/day');
    expect(trip.state.weather).toBe('blizzard');
  });

  it('proposes a difficult day when foul, and the DM decides', () => {
    const trip = daily().and({ type: 'SetWeather', weather: 'storm' });
    expect(trip.question.suggested.badWeather).toBe(true);
    expect(trip.to('2/dawn', { dawn: { badWeather: false } }).state).toMatchObject({
      weather: null,
      journey: { progress: { walked: 20 } },
    });
  });

  it('proposes nothing when it is merely wet', () => {
    expect(daily().and({ type: 'SetWeather', weather: 'rain' }).question.suggested.badWeather).toBe(
      false,
    );
  });

  it('is rolled each dawn once there is a climate', () => {
    const trip = daily().and({ type: 'SetClimate', climate: 'temperate' }).to('3/dawn');
    expect(trip.events('WeatherSet').map(({ thrown }) => thrown.key)).toEqual([
      '1/1/weather',
      '1/2/weather',
      '1/3/weather',
    ]);
  });
});

it('reverses a route, and runs its rivers the other way', () => {
  const river = { name: 'The river', miles: 30, dc: 5, way: 'downstream', speed: 20 };
  expect(reversed([MOOR, river])).toEqual([{ ...river, way: 'upstream', speed: 5 }, MOOR]);
});
