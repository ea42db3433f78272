import { describe, expect, it } from 'vitest';
import { outlookOf } from '../../campaign/pending';
import { defaultAnswers, playOn } from '../../campaign/play-on';
import { ASH, BREE, COR, DUN, four, MOOR, setOut } from '../../campaign/testing/table';
import { mealsLeft } from './outlook';

const over = (leg, options) => setOut('core', { legs: [{ ...MOOR, ...leg }], ...options });
const walked = (trip) => trip.state.journey.progress.walked;
const open = (trip) => trip.question.rolls[0];
const rolled = (trip) => trip.events('Rolled').map(({ roll }) => roll.key.replace(/^1\//, ''));
const withTrait = (kind) => ({ party: four({ Dun: { traits: [{ name: 'Gift', kind }] } }) });
const under = (changes) => ({
  prepare: [
    { type: 'SaveRulebook', rulebook: { name: 'Ours', rules: 'core', ...changes } },
    { type: 'ChooseRulebook', rules: 'core', name: 'Ours' },
  ],
});

describe('the pace', () => {
  it.each([
    [{}, {}, 30],
    [{ country: 'forest' }, {}, 24],
    [{ country: 'mountain' }, {}, 18],
    [{ country: 'mountain', road: true }, {}, 24],
    [{ country: 'mountain' }, withTrait('sureFooted'), 24],
    [{ country: 'mountain', road: true }, withTrait('sureFooted'), 24],
    [{}, under({ numbers: { fastMiles: 36 } }), 36],
  ])('is lowered to the fastest allowed: %j, %#', (leg, options, miles) => {
    const given = { morning: { pace: 'fast' }, navigate: [20] };
    expect(walked(over(leg, options).to('2/morning', given))).toBe(miles);
  });

  it('touches Perception and Survival by day, and nothing at night', () => {
    const morning = { pace: 'fast', extraHours: 1, lookouts: [BREE] };
    // Under the 2014 rules, exhaustion from the march would hinder every later check.
    const trip = over({}, { settings: { edition: '2024' } }).to('2/morning', {
      morning,
      'encounter/day': [18],
      'encounter/night': [18],
    });
    const hindered = (key) => trip.roll(key).disadvantage.length > 0;
    const keys = ['navigate', 'lookout/day', 'forage/c3', 'march/1/c1', 'lookout/night'];
    expect(keys.map(hindered)).toEqual([true, true, true, false, false]);
  });

  it('does not touch another skill that a rulebook allows', () => {
    const trip = over({}, under({ skills: { navigator: ['nature'] } }));
    expect(open(trip.to('navigate', { morning: { pace: 'slow' } })).advantage).toEqual([]);
  });

  it('covers nothing for a party that stays put, which still forages and may be found', () => {
    const trip = over().to('2/morning', { morning: { pace: 'halt', extraHours: 2 } });
    expect([walked(trip), rolled(trip)]).toEqual([
      0,
      ['1/encounter/day', '1/forage/c3', '1/encounter/night'],
    ]);
  });
});

describe('the Navigator', () => {
  it('loses a d6 of tenths by failing', () => {
    expect(walked(over().to('2/morning', { navigate: [4], astray: [3] }))).toBe(16.8);
  });

  it.each([
    [{ road: true }, {}],
    [{}, withTrait('neverLost')],
    [{}, under({ off: ['lost'] })],
  ])('does not roll where the way is sure: %#', (leg, options) => {
    expect(rolled(over(leg, options).to('2/morning'))).not.toContain('1/navigate');
  });

  it('rolls against the country’s DC, unless the role has its own', () => {
    const dc = (options) => open(over({ country: 'swamp' }, options).to('navigate')).dc.value;
    expect([dc(), dc(under({ dcs: { navigator: 7 } }))]).toEqual([15, 7]);
  });

  it('gives way to the first living character, who gives up their own role', () => {
    const death = { type: 'Correct', why: 'fight', party: [{ who: ASH, dead: true }] };
    const trip = over().to('navigate').and(death).to('2/morning');
    expect(trip.roll('navigate').who).toBe(BREE);
    expect(trip.question.suggested).toMatchObject({ navigator: BREE, lookouts: [DUN] });
  });

  it.each([
    ['The party needs a Navigator.', { navigator: null }],
    ['Ash cannot be both Navigator and Forager.', { foragers: [ASH] }],
  ])('is one character with no other role: %s', (message, morning) => {
    expect(() => over().to(null, { morning })).toThrow(message);
  });
});

describe('a forced march', () => {
  it('has a harder save each hour, and stops on arrival', () => {
    const trip = over({ miles: 29 }).to(null, { morning: { extraHours: 8 } });
    const dcs = [1, 2, 3].map((hour) => trip.roll(`march/${hour}/c1`)?.dc.value);
    expect([dcs, trip.who(ASH).exhaustion, trip.state.rations]).toEqual([
      [11, 12, undefined],
      2,
      40,
    ]);
  });

  it('keeps to the leg on which the day dawned', () => {
    const legs = [
      { ...MOOR, miles: 10 },
      { ...MOOR, name: 'The crags', country: 'mountain' },
    ];
    const trip = setOut('core', { legs }).to('2/morning', { morning: { extraHours: 1 } });
    expect([walked(trip), trip.roll('forage/c3').dc.value]).toEqual([27, 15]);
  });
});

describe('hunger', () => {
  it('begins on the fifth day in a row, and a meal starts the count again', () => {
    const trip = over({ miles: 900 }, { rations: 3 });
    const level = (day, given) => trip.to(`${day}/morning`, given).who(DUN).exhaustion;
    expect([level(5), level(6), level(7), level(8, { morning: { fed: true } }), level(9)]).toEqual([
      0, 1, 2, 1, 1,
    ]);
  });

  it('spares whoever is served first', () => {
    const trip = over({}, { rations: 3 }).to('2/morning', { morning: { servedFirst: [DUN] } });
    expect(trip.events('RationsShared')[0].hungry).toEqual({ [COR]: 1 });
  });

  it('is met by a haul of at least one ration', () => {
    const party = four({ Cor: { bonus: { wis: -3 } } });
    expect(over({}, { party }).to('2/morning', { 'forage/c3': [15] }).state.rations).toBe(37);
  });
});

describe('the night', () => {
  const hurt = { party: four({ Ash: { hp: 5, exhaustion: 1 } }) };
  const attacked = { 'encounter/night': [18] };

  it('heals everybody, unless the DM rules that an encounter cost the rest', () => {
    const after = (lost) =>
      over({}, hurt)
        .to('2/morning', { ...attacked, 'long-rest': { lost } })
        .who(ASH);
    expect([after(false), after(true)]).toMatchObject([
      { hp: 30, exhaustion: 0 },
      { hp: 5, exhaustion: 1 },
    ]);
  });

  it('surprises a party with no Look-out, unless it is sheltered', () => {
    const given = { ...attacked, morning: { lookouts: [] } };
    const surprises = (options) => over({}, options).to('2/morning', given).events('Surprised');
    expect([surprises().length, surprises(withTrait('shelter')).length]).toEqual([1, 0]);
  });
});

it('draws an encounter with other dice than the d20 that brought it', () => {
  const rows = [
    { from: 1, to: 17, text: 'Crows' },
    { from: 18, to: 20, text: 'A dragon' },
  ];
  const prepare = [{ type: 'SaveTable', table: { name: 'Road', formula: '1d20', rows } }];
  const trip = over({ miles: 900, dayTable: 'Road' }, { prepare, rations: 400 });
  while (trip.question) for (const command of defaultAnswers(trip.question)) trip.and(command);
  expect(trip.events('EncounterDrawn').map(({ text }) => text)).toContain('Crows');
});

it('takes one action for a day without an encounter', () => {
  const trip = over({ miles: 900 });
  let quiet = 0;
  for (let day = 1; day <= 6; day++) {
    const met = trip.events('EncounterBegan').length;
    const { key, suggested } = trip.to(`${day}/morning`).question;
    playOn(trip.and({ type: 'Choose', key, answer: suggested }));
    if (trip.events('EncounterBegan').length > met) continue;
    expect(trip.question.key).toBe(`1/${day + 1}/morning`);
    quiet++;
  }
  expect(quiet).toBeGreaterThan(0);
});

it('looks ahead at a normal pace, from the day’s own', () => {
  const ahead = ({ state }) => [
    outlookOf(state).arrival - state.today,
    mealsLeft(state, outlookOf(state)),
  ];
  const fast = { morning: { pace: 'fast' } };
  expect([
    ahead(over()),
    ahead(over().to('navigate', fast)),
    ahead(over().to('encounter/night', fast)),
  ]).toEqual([
    [4, 4],
    [3, 3],
    [3, 2],
  ]);
});
