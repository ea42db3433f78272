import { describe, expect, it } from 'vitest';
import { outlookOf } from '../../campaign/pending';
import { playOn } from '../../campaign/play-on';
import { ASH, BREE, COR, DUN, four, MOOR, setOut } from '../../campaign/testing/table';
import { mealsLeft } from './outlook';

const daily = (options) => setOut('daily', options);
const left = (trip) => outlookOf(trip.state).left;
const open = (trip) => trip.question.rolls[0];
const rolled = (trip) => trip.events('Rolled').map(({ roll }) => roll.key.replace(/^1\//, ''));
const FEN = { name: 'The fen', miles: 50, dc: 15, difficult: true };

describe('a stretch', () => {
  it('is 5 miles in difficult terrain', () => {
    expect(left(daily({ legs: [{ ...FEN, dc: 10 }] }).to('scout/1'))).toBe(45);
  });

  it('is halved once by weather and terrain together, with as many checks', () => {
    const trip = daily({ legs: [{ ...FEN, dc: 10 }] }).to('dusk', { dawn: { badWeather: true } });
    expect([left(trip), rolled(trip).slice(0, 4)]).toEqual([
      40,
      ['1/guide/1', '1/scout/1', '1/guide/2', '1/scout/2'],
    ]);
  });

  it('takes its length and DC from the leg on which it starts, and runs on into the next', () => {
    const trip = daily({ legs: [{ ...MOOR, miles: 4 }, FEN] }).to('scout/1');
    expect([left(trip), open(trip).dc.value, open(trip.to('guide/2')).dc.value]).toEqual([
      44, 10, 15,
    ]);
  });

  it('starts on the later leg from a boundary', () => {
    expect(open(daily({ legs: [{ ...MOOR, miles: 10 }, FEN] }).to('guide/2')).dc.value).toBe(15);
  });

  it('walks off-course miles back first, and advances by what is left over', () => {
    const trip = daily().to('2/scout/1', {
      '1/dawn': { badWeather: true },
      '1/guide/1': [9],
      '1/guide/2': [5],
    });
    expect(trip.state.journey.progress).toMatchObject({ walked: 5, offCourse: 0 });
  });

  it('that arrives has all its rolls made, and ends the day there', () => {
    const trip = daily({ legs: [{ ...MOOR, miles: 7.5 }] }).to(null, { dawn: { pace: 'rush' } });
    expect(rolled(trip)).toEqual([
      '1/guide/1',
      '1/scout/1',
      ...[ASH, BREE, COR, DUN].map((id) => `1/rush/1/${id}`),
    ]);
    expect(trip.state.rations).toBe(40);
  });

  it('is not walked on a day that the party stays put', () => {
    expect(rolled(daily().to('2/dawn', { dawn: { pace: 'halt' } }))).toEqual(['1/camp']);
  });
});

describe('the meals still to be carried', () => {
  const meals = ({ state }) => mealsLeft(state, outlookOf(state));
  const threeDays = () => daily({ legs: [{ ...MOOR, miles: 60 }] });

  it('count tonight’s supper only until it is served', () => {
    const script = { dusk: { cook: COR, encampers: [] } };
    const at = (key) => meals(threeDays().to(key, script));
    expect(['dawn', 'dusk', 'cook', 'shift', '2/dawn'].map(at)).toEqual([2, 2, 2, 1, 1]);
  });

  it('leave out the supper of a party that presses on', () => {
    expect(meals(threeDays().to(`hunger/${ASH}`, { dusk: { plan: 'press-on' } }))).toBe(1);
  });
});

describe('the Cartographer', () => {
  const mapping = { dawn: { cartographer: COR } };

  it('tries a leg once a day', () => {
    const trip = daily().to('2/dusk', { ...mapping, 'map/1': [2] });
    expect(rolled(trip).filter((key) => key.includes('map'))).toEqual(['1/map/1', '2/map/1']);
  });

  it('does not roll for a leg that is mapped', () => {
    expect(rolled(daily().to('2/dusk', mapping)).filter((key) => key.includes('map'))).toEqual([
      '1/map/1',
    ]);
  });

  it('learns its lore only by 5', () => {
    const lore = (face) =>
      daily({ legs: [{ ...MOOR, lore: 'Heather.' }] }).to('guide/1', {
        ...mapping,
        'map/1': [face],
      }).state.places[0].lore;
    expect([lore(14), lore(15)]).toEqual([null, 'Heather.']);
  });

  it('gives the Guide advantage there on later journeys too', () => {
    const trip = daily({ legs: [{ ...MOOR, miles: 10 }] }).to(null, mapping);
    trip.and({
      type: 'StartJourney',
      name: 'Back',
      rules: 'daily',
      legs: [{ ...MOOR, name: 'the Moor' }],
    });
    expect(open(trip.to('guide/1')).advantage).toEqual(['mapped']);
  });
});

describe('the Scout', () => {
  it('by 5 lets the party ambush or avoid', () => {
    const encounters = (ambush) =>
      daily()
        .to('guide/2', { 'scout/1': [15], 'ambush/1': { ambush } })
        .events('EncounterBegan').length;
    expect([encounters(true), encounters(false)]).toEqual([1, 0]);
  });

  it('counts as a plain failure when there is none', () => {
    const trip = daily().to('dusk', { dawn: { scout: null } });
    expect([trip.events('EncounterBegan').length, trip.roll('surprise/1/c1')]).toEqual([
      2,
      undefined,
    ]);
  });

  it('puts the party at risk of surprise only by failing by 5', () => {
    const next = (face) =>
      daily()
        .to('scout/1')
        .and({ type: 'Roll', key: '1/1/scout/1', faces: [face] }).question.key;
    expect([6, 5].map(next)).toEqual(['1/1/encounter/1', '1/1/surprise/1/c1']);
  });
});

describe('the Travellers', () => {
  const ambushed = { 'scout/1': [2], 'surprise/1/c1': [2] };
  const bolted = (options, given) =>
    daily(options)
      .to('guide/2', { ...ambushed, ...given })
      .events('AnimalsSettled')
      .map((event) => event.bolted);

  it('hold the animals together after a surprise', () => {
    expect(open(daily({ animals: true }).to('animals/1', ambushed))).toMatchObject({
      who: COR,
      helpers: [DUN],
      count: 2,
    });
    expect([
      bolted({ animals: true }),
      bolted({ animals: true }, { 'animals/1': [9] }),
      bolted({}),
    ]).toEqual([[false], [true], []]);
  });

  it('are led by whoever was named at dawn, tomorrow too, while they are a Traveller', () => {
    const group = (dawn) =>
      open(
        daily().to('2/guide/1', { '1/dawn': dawn }).and({ type: 'CallObstacle', ability: 'con' }),
      );
    expect(group({ leadTraveller: DUN })).toMatchObject({
      who: DUN,
      helpers: [COR],
      skill: 'con',
      dc: { value: 10 },
    });
    expect(group({ leadTraveller: ASH })).toMatchObject({ who: COR, helpers: [DUN] });
  });

  it('face one obstacle at a time, and none if there are no Travellers', () => {
    const call = { type: 'CallObstacle', ability: 'str' };
    expect(() => daily().to('guide/1').and(call).and(call)).toThrow('already facing an obstacle');
    expect(() =>
      daily({ party: four().slice(0, 2) })
        .to('guide/1')
        .and(call),
    ).toThrow('Nobody is a Traveller');
  });

  it('are needed, or the animals bolt', () => {
    expect(bolted({ animals: true, party: four().slice(0, 2) })).toEqual([true]);
  });

  it('do not roll if nobody was surprised, or the DM waives the check or the encounter', () => {
    for (const given of [
      { 'surprise/1/c1': [10] },
      { 'encounter/1': { spareAnimals: true } },
      { 'encounter/1': { wavedOff: true } },
    ]) {
      expect(bolted({ animals: true }, given)).toEqual([]);
    }
  });

  it('face an obstacle whenever the DM calls one, and play then goes on where it was', () => {
    const trip = daily({ party: four({ Cor: { bonus: { str: 3 } } }) })
      .to('scout/1')
      .and({ type: 'CallObstacle', ability: 'str', dc: 13 });
    expect(open(trip)).toMatchObject({ who: COR, helpers: [DUN], skill: 'str', dc: { value: 13 } });
    expect(trip.to('scout/1').events('ObstacleFaced')).toMatchObject([{ passed: true }]);
  });
});

describe('an obstacle that is failed in the middle of a step', () => {
  it.each([
    ['guide/1', {}],
    ['scout/1', {}],
    ['surprise/1/c1', { 'scout/1': [2] }],
    ['camp', {}],
    ['cook', { dusk: { cook: ASH } }],
  ])('has no bearing on %s', (key, given) => {
    const plain = daily().to('2/dawn', given);
    const called = daily().to(key, given).and({ type: 'CallObstacle', ability: 'con' });
    called.to('2/dawn', { ...given, 'obstacle/1': [1] });
    expect([called.state, called.events('Surprised'), called.events('EncounterBegan')]).toEqual([
      plain.state,
      plain.events('Surprised'),
      plain.events('EncounterBegan'),
    ]);
  });
});

describe('camp', () => {
  const supper = (dusk, given, options) => daily(options).to('night', { dusk, ...given });

  it('uses the DC of the leg where the party stands', () => {
    expect(open(daily({ legs: [{ ...MOOR, miles: 20 }, FEN] }).to('camp')).dc.value).toBe(15);
  });

  it('is always found without an Encamper, but the watch is not hindered', () => {
    expect(open(daily().to('watch/1', { dusk: { encampers: [] } })).disadvantage).toEqual([]);
  });

  it('forages nothing, one or two rations each', () => {
    expect(
      [9, 10, 15].map((face) => supper({ foragers: [ASH] }, { forage: [face] }).state.rations),
    ).toEqual([36, 40, 44]);
  });

  it('forages for a hireling too', () => {
    const party = [...four(), { name: 'Porter', hireling: true }];
    expect(supper({ foragers: [ASH] }, {}, { party }).events('Foraged')).toMatchObject([
      { rations: 5 },
    ]);
  });

  it('has the Cook look over the food only when it is unsafe', () => {
    const party = four({ Cor: { utensils: true } });
    const looks = (face) =>
      supper({ foragers: [ASH], cook: COR }, { forage: [face] }, { party }).roll('ingredients')
        ?.who;
    expect([6, 5].map(looks)).toEqual([undefined, COR]);
  });

  it('rolls the Cook a bare d20 with proficiency, whatever their exhaustion', () => {
    for (const edition of ['2014', '2024']) {
      const party = four({ Cor: { level: 5, utensils: true, exhaustion: 3 } });
      const trip = daily({ party, settings: { edition } }).to('cook', { dusk: { cook: COR } });
      expect(open(trip)).toMatchObject({ count: 1, bonus: [{ amount: 3 }], dc: { value: 10 } });
    }
  });

  it('does not cook when nobody is about to eat', () => {
    expect(supper({ cook: COR }, {}, { rations: 0 }).roll('cook')).toBeUndefined();
    expect(supper({ cook: COR, fasting: [ASH, BREE, COR, DUN] }).roll('cook')).toBeUndefined();
  });

  it('gives Hit Dice for a good meal to those who ate, never above their level', () => {
    const party = four({ Ash: { hitDice: 0 }, Bree: { hitDice: 3 }, Dun: { hitDice: 0 } });
    const hitDice = (face) =>
      supper({ cook: COR, fasting: [DUN] }, { cook: [face] }, { party }).state.party.map(
        (each) => each.hitDice,
      );
    expect([9, 10, 15].map(hitDice)).toEqual([
      [0, 3, 4, 0],
      [1, 4, 4, 0],
      [2, 4, 4, 0],
    ]);
  });

  it('serves in party order unless the DM says otherwise, and the hungry save', () => {
    const hungry = (dusk) =>
      rolled(supper(dusk, {}, { rations: 2 })).filter((key) => key.includes('hunger'));
    expect([hungry({}), hungry({ eatFirst: [DUN] })]).toEqual([
      ['1/hunger/c3', '1/hunger/c4'],
      ['1/hunger/c2', '1/hunger/c3'],
    ]);
  });

  it('makes even the fasting save against unsafe food, which only a proficient Cook can spot', () => {
    const trip = supper({ foragers: [ASH], cook: COR, fasting: [DUN] }, { forage: [5] });
    expect([trip.roll('ingredients'), trip.roll('sick/c4').who]).toEqual([undefined, DUN]);
  });

  it('feeds everybody for nothing when the DM rules so', () => {
    const trip = supper({ fed: true, reason: 'Goodberry', cook: COR }, {}, { rations: 1 });
    expect([trip.roll('cook'), supper({}).events('Overruled')]).toEqual([undefined, []]);
    expect([trip.state.rations, trip.roll('hunger/c4'), trip.events('Overruled')]).toMatchObject([
      1,
      undefined,
      [{ reason: 'Goodberry' }],
    ]);
  });
});

describe('the night', () => {
  const attacked = { camp: [8], shift: [2] };
  const surprised = (given) =>
    daily()
      .to('2/dawn', { ...attacked, ...given })
      .events('Surprised').length > 0;

  it('surprises the party only if the shift in which it comes failed or was unmanned', () => {
    expect(surprised({ 'watch/1': [2] })).toBe(false);
    expect(surprised({ 'watch/2': [9] })).toBe(true);
    expect(surprised({ dusk: { watch: [[ASH], [], [COR], [DUN]] } })).toBe(true);
  });

  it('is started again after an encounter, and is not broken by one that is waved off', () => {
    expect(daily().to('broken-night', attacked).question.suggested.rest).toBe('restart');
    const waved = daily().to('1/night', { ...attacked, 'encounter/night': { wavedOff: true } });
    expect(waved.question).toMatchObject({ pause: false, suggested: { rest: 'sleep' } });
  });

  it('is a rest if it is unbroken or restarted, and none if the party stays up', () => {
    const sleepSaves = (rest) =>
      rolled(daily().to('2/dawn', { ...attacked, 'broken-night': { rest } })).filter((key) =>
        key.includes('sleep'),
      );
    expect(['sleep', 'restart', 'stay-up'].map((rest) => sleepSaves(rest).length)).toEqual([
      0, 0, 4,
    ]);
  });

  it('can be interrupted though quiet, and a march brings no new hunger save', () => {
    const trip = daily().to('2/dawn', { night: { rest: 'march' } });
    expect([left(trip), trip.roll('hunger/c1'), trip.roll('sleep/c1').dc.value]).toEqual([
      70,
      undefined,
      10,
    ]);
  });
});

describe('a long rest on the road', () => {
  it('heals each Hit Die with Constitution, at least 0 and up to the maximum', () => {
    const party = four({ Ash: { hp: 5, bonus: { con: -2 } }, Bree: { hp: 28 } });
    const trip = daily({ party }).to('2/dawn', {
      'hit-dice': { spend: { [ASH]: 2, [BREE]: 1 } },
      'heal/c1': [1, 8],
      'heal/c2': [8],
    });
    expect([trip.who(ASH).hp, trip.who(BREE).hp]).toEqual([11, 30]);
  });

  it('spends no more Hit Dice than a character has, and asks nobody who has none', () => {
    const party = four({ Ash: { hp: 5, hitDice: 1 }, Bree: { hitDice: 0 } });
    const trip = daily({ party }).to('hit-dice');
    expect(trip.question.cast).toEqual([ASH, COR, DUN]);
    expect(() => trip.to(null, { 'hit-dice': { spend: { [ASH]: 2 } } })).toThrow(
      'Ash has 1 Hit Die to spend',
    );
  });

  it('takes real Hit Dice from a player who rolls them, whatever the others do', () => {
    const party = four({ Ash: { hp: 5, dice: 'real' } });
    const trip = daily({ party }).to('shift', { camp: [9] });
    expect(open(trip).real).toBe(false);
    expect(open(trip.to('heal/c1', { 'hit-dice': { spend: { [ASH]: 1 } } })).real).toBe(true);
  });

  it('takes a called total for Hit Dice, if they can come to it', () => {
    const healed = (total) =>
      daily({ party: four({ Ash: { hp: 5, bonus: { con: 2 } } }) })
        .to('2/dawn', { 'hit-dice': { spend: { [ASH]: 2 } }, 'heal/c1': { total } })
        .who(ASH).hp;
    expect([6, 20].map(healed)).toEqual([11, 25]);
    for (const total of [5, 21]) expect(() => healed(total)).toThrow('These dice come to 6 to 20.');
  });

  it('regains half the level in Hit Dice, rounded down', () => {
    expect(
      daily({ party: four({ Ash: { level: 7, hitDice: 0 } }) })
        .to('2/dawn')
        .who(ASH).hitDice,
    ).toBe(3);
  });

  it('regains at least one Hit Die', () => {
    expect(
      daily({ party: four({ Ash: { level: 1, hitDice: 0 } }) })
        .to('2/dawn')
        .who(ASH).hitDice,
    ).toBe(1);
  });

  it('removes exhaustion only from those who ate', () => {
    const party = four({ Ash: { exhaustion: 2 }, Bree: { exhaustion: 2 } });
    const trip = daily({ party }).to('2/dawn', { dusk: { fasting: [BREE] }, 'hunger/c2': [20] });
    expect([trip.who(ASH).exhaustion, trip.who(BREE).exhaustion]).toEqual([1, 2]);
  });

  it('starts the count of sleepless nights again', () => {
    const trip = daily().to('4/dawn', {
      '1/dusk': { plan: 'press-on' },
      '3/dusk': { plan: 'press-on' },
    });
    expect(trip.roll('3/sleep/c1').dc.value).toBe(10);
  });
});

describe('pressing on', () => {
  it('brings no hunger to a party that the DM rules fed', () => {
    const trip = daily().to('2/dawn', { dusk: { plan: 'press-on', fed: true } });
    expect([trip.roll('hunger/c1'), trip.roll('sleep/c1').who]).toEqual([undefined, ASH]);
  });

  it('walks an extra stretch with no rush save, and hunger and sleep saves follow even on arrival', () => {
    const trip = daily({ legs: [{ ...MOOR, miles: 40 }] }).to(null, {
      dawn: { pace: 'rush' },
      dusk: { plan: 'press-on' },
    });
    const after = rolled(trip)
      .slice(rolled(trip).indexOf('1/guide/4'))
      .filter((key) => !/c[234]$/.test(key));
    expect(after).toEqual(['1/guide/4', '1/scout/4', '1/hunger/c1', '1/sleep/c1']);
    expect([trip.state.rations, trip.events('JourneyEnded')[0].how]).toEqual([40, 'arrived']);
  });
});

describe('a change of route', () => {
  it.each([
    [19, 'The party has already walked 20 miles of this leg.'],
    [20, 'Leave the party some way to go.'],
  ])('cannot cut the leg underfoot to %i miles', (miles, message) => {
    expect(() =>
      daily()
        .to('dusk')
        .and({ type: 'ChangeLegs', legs: [{ ...MOOR, miles }] }),
    ).toThrow(message);
  });
});

describe('playing on', () => {
  const stops = (trip, stopAt) => {
    const seen = [];
    while (trip.state.journey.day === 1) {
      const { key, suggested } = trip.question;
      playOn(trip.and({ type: 'Choose', key, answer: suggested }), stopAt);
      seen.push(trip.question.topic);
    }
    return seen;
  };
  const able = four().map((sheet) => ({ ...sheet, bonus: { survival: 20, stealth: 20 } }));

  it('takes two actions for a quiet day, and stops wherever else the DM asks', () => {
    expect(stops(daily({ party: able }))).toEqual(['dusk', 'dawn']);
    expect(stops(daily({ party: able }), ['ambush', 'night'])).toEqual([
      'ambush',
      'ambush',
      'dusk',
      'night',
      'dawn',
    ]);
  });

  it('rolls the app’s dice in a grid and waits for the real ones', () => {
    const trip = daily({ party: four({ Bree: { dice: 'real' }, Dun: { dice: 'real' } }) }).to(
      'daily/c1',
    );
    playOn(trip);
    expect(trip.question.rolls.map(({ who }) => who)).toEqual([BREE, DUN]);
  });

  it('suggests yesterday’s pace, roles and watches', () => {
    const [dawn, dusk] = [
      { pace: 'rush', guide: DUN, scout: ASH },
      { cook: ASH, watch: [[ASH, BREE], [], [COR], [DUN]] },
    ];
    const trip = daily().to('2/dawn', { '1/dawn': dawn, '1/dusk': dusk });
    expect(trip.question.suggested).toMatchObject(dawn);
    expect(trip.to('2/dusk').question.suggested).toMatchObject(dusk);
  });
});
