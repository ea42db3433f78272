import { describe, expect, it } from 'vitest';
import { dateText } from '../model/calendar/reckoning';
import { reversed } from '../model/route/route';
import { stopsOf } from '../model/route/stops';
import { playOn } from './play-on';
import { expectedDays, lastVisit } from './queries/prep';
import { answerCue, place, prepare } from './testing/prep';
import { ASH, four, MOOR, setOut } from './testing/table';

const FEN = { name: 'The fen', miles: 60, dc: 10 };

/** Each prepared event that was run and each place that was reached, with its day of the campaign. */
function story(trip) {
  let today = 0;
  return trip.entries
    .flatMap(({ events }) => events)
    .flatMap((event) => {
      if (event.type === 'DayBegan') today = event.date;
      if (event.type === 'DaysPassed') today = event.until;
      if (event.type === 'PreparedRun') return `${event.title} ${today}`;
      return event.type === 'PlaceReached' ? `${event.name} ${today}` : [];
    });
}

function atHome(...commands) {
  const trip = setOut('daily').and({ type: 'AbandonJourney' });
  for (const command of commands) trip.and(command);
  return trip;
}

describe.each(['daily', 'long'])('prepared events, %s', (rules) => {
  it('come at their date, day, mile, leg and place, in the order of the road', () => {
    const legs = [MOOR, { ...FEN, stops: [{ page: 1, mile: 35 }, { page: 2 }] }];
    const prep = [
      ...[place('Inn'), place('Town')],
      prepare('Beyond', { at: 'mile', mile: 138 }),
      prepare('Brawl', { at: 'place', page: 1 }),
      prepare('Short', { at: 'mile', mile: 132 }),
      prepare('Ford', { at: 'leg', leg: 'the FEN' }),
      prepare('Third', { at: 'day', day: 3 }),
      prepare('Eclipse', { at: 'date', day: 1 }),
      prepare('Elsewhere', { at: 'mile', mile: 5, journey: 'Another' }),
      prepare('Gate', { at: 'mile', mile: 160, journey: 'out' }),
    ];
    const trip = setOut(rules, { legs, prepare: prep });
    const foreseen = Object.fromEntries(expectedDays(trip.state));
    expect(foreseen).toEqual({ 1: 6, 2: 6, 3: 6, 4: 4, 5: 2, 6: 1, 8: 7 });
    expect(story(trip.to())).toEqual([
      ...['Eclipse 1', 'Third 2', 'Ford 4', 'Short 6', 'Inn 6', 'Brawl 6', 'Beyond 6'],
      ...['Gate 7', 'Town 7'],
    ]);
  });

  it('are postponed to another day, or skipped for good', () => {
    const trip = setOut(rules, { prepare: [prepare('Toll', { at: 'mile', mile: 20 })] });
    answerCue(trip.to('prepared/1/0'), { verdict: 'postpone', days: 2 });
    expect(trip.to('prepared/1/0').state.today).toBe(2);
    answerCue(trip, { verdict: 'skip' });
    expect(story(trip.to())).toEqual([]);
    expect(trip.state.prepared[0].last).toEqual({ how: 'skipped', day: 2 });
  });

  it('give a night at an inn in place of the rest of the day, with no halt', () => {
    const legs = [{ ...MOOR, stops: [{ page: 1, mile: 40 }] }];
    const trip = setOut(rules, {
      legs,
      party: four({ Ash: { hp: 3 } }),
      settings: { water: true },
      prepare: [
        place('Inn', ['rest', 'water']),
        { type: 'SetWaterCapacity', gallons: 50 },
        { type: 'Correct', why: 'restock', pools: { water: 20 } },
      ],
    }).to('place/1/1');
    expect(trip.question.offers).toEqual(['rest', 'water']);
    answerCue(trip, { nights: 3 });
    expect(trip.state).toMatchObject({ today: 4, pools: { water: 50 } });
    expect(trip.state.journey).toMatchObject({ day: 3, halted: false });
    expect(trip.who(ASH).hp).toBe(30);
    expect(trip.to().state.today).toBe(6);
  });

  it('end the journey before a stay at its last stop, and do not arrive there again', () => {
    const legs = [{ ...MOOR, stops: [{ page: 1 }] }];
    const trip = setOut(rules, { legs, prepare: [place('Town', ['rest'])] }).to('place/1/1');
    answerCue(trip, { nights: 2 });
    expect(trip.state).toMatchObject({ journey: null, today: 6, staying: 1 });
    trip.and({ type: 'StartJourney', name: 'Back', rules, legs: reversed(legs) }).to();
    expect(trip.state.visits).toEqual({ 1: { times: 1, day: 6 } });
  });
});

describe('prepared events, core', () => {
  const legs = [MOOR, { ...FEN, stops: [{ page: 1, mile: 15 }, { page: 2 }] }];
  const places = [place('Inn', ['rest']), place('Town')];

  it('come after the day’s miles or the extra hour that passes them, on the day foreseen', () => {
    const events = [
      prepare('Toll', { at: 'mile', mile: 26 }),
      prepare('Ford', { at: 'leg', leg: FEN.name }),
    ];
    const trip = setOut('core', { legs, prepare: [...places, ...events] });
    expect(Object.fromEntries(expectedDays(trip.state))).toEqual({ 1: 1, 2: 4 });
    expect(story(trip.to())).toEqual(['Toll 1', 'Ford 4', 'Inn 4', 'Town 6']);

    const forced = setOut('core', { legs, prepare: events }).to('prepared/1/0', {
      morning: { extraHours: 3 },
    });
    expect(forced.state.journey).toMatchObject({ day: 1, progress: { walked: 27 } });
    expect(forced.to('2/morning').state.journey.progress.walked).toBe(33);
  });

  it('give a night at an inn in place of supper and the night, and end a run of hungry days', () => {
    const trip = setOut('core', { legs, rations: 0, prepare: places }).to('place/1/1');
    answerCue(trip, { nights: 1 });
    expect(trip.question.key).toBe('1/6/morning');
    expect(
      trip
        .to('7/morning')
        .events('RationsShared')
        .map(({ hungry }) => hungry[ASH]),
    ).toEqual([1, 2, 3, 4, 1]);
  });

  it('let an encounter be called in the middle of another, at no cost to the night’s rest', () => {
    const trip = setOut('core').to('lookout/day', { 'encounter/day': [20] });
    answerCue(trip.and({ type: 'CallEncounter', text: 'A bear' }));
    expect(trip.question.key).toBe('1/1/lookout/day');
    answerCue(trip.to('encounter/night').and({ type: 'CallEncounter', text: 'An owl' }));
    trip.and({ type: 'Roll', key: '1/1/encounter/night', faces: [2] });
    expect(trip.question.key).toBe('1/2/morning');
  });
});

it('stops Play on between the rounds of a long journey', () => {
  const trip = setOut('long', { prepare: [prepare('Toll', { at: 'mile', mile: 50 })] }).to('2/day');
  playOn(trip);
  expect(trip.question).toMatchObject({ topic: 'prepared', prepared: { title: 'Toll' } });
  expect(trip.state.journey.day).toBe(3);
});

describe('days that pass', () => {
  it('stop at each event and then go on, year after year', () => {
    const trip = atHome(
      prepare('Fair', { at: 'date', day: -360, yearly: true }),
      prepare('Comet', { at: 'date', day: 5 }),
      { type: 'PassDays', until: 800 },
    );
    expect(trip.state.today).toBe(5);
    expect(story(trip.to())).toEqual(['Comet 5', 'Fair 6', 'Fair 371', 'Fair 736']);
    expect(trip.state.today).toBe(800);
  });

  it('can be given up at a scene', () => {
    const trip = atHome(prepare('Raid', { at: 'date', day: 2 }), { type: 'RestSafely', nights: 9 });
    answerCue(trip);
    answerCue(trip, { stay: true });
    expect([trip.state.today, trip.question]).toEqual([2, null]);
  });

  it('keep a leap day’s event on the last of its month', () => {
    const trip = atHome(prepare('Leap', { at: 'date', day: -93, yearly: true }));
    expect(dateText(trip.state.reckoning, -93)).toBe('29 February 2024');
    trip.and({ type: 'PassDays', until: 400 });
    expect(dateText(trip.state.reckoning, trip.state.today)).toBe('28 February 2025');
  });
});

describe('an encounter now', () => {
  const rows = [
    { from: 1, to: 99, text: 'A pilgrim', secret: 'a spy', once: true },
    { from: 100, to: 100, text: 'Crows' },
  ];
  const table = { type: 'SaveTable', table: { name: 'Road', formula: '1d100', rows } };
  const call = { type: 'CallEncounter', table: 'road' };

  it('goes before the open question, and gives it back', () => {
    const trip = setOut('daily').to('scout/1').and({ type: 'CallEncounter', text: 'A bear' });
    expect(trip.question.encounter.typed.told.text).toBe('A bear');
    answerCue(trip);
    expect(trip.question.key).toBe('1/1/scout/1');
  });

  it('spends a once-only row when it comes, and not when it is waved off', () => {
    const trip = atHome(table);
    const met = [true, false, false].map((wavedOff) => {
      const { text, secret } = trip.and(call).question.encounter.drawn;
      answerCue(trip, { wavedOff });
      return [text, secret];
    });
    expect(met).toEqual([
      ['A pilgrim', 'a spy'],
      ['A pilgrim', 'a spy'],
      ['Crows', undefined],
    ]);
  });
});

it('keeps stops where they are on the way back', () => {
  const legs = [
    { ...MOOR, stops: [{ page: 1, mile: 0 }, { page: 2, mile: 30 }, { page: 3 }] },
    FEN,
  ];
  const miles = (route) => stopsOf(route).map(({ page, mile }) => [page, mile]);
  expect(miles(reversed(legs))).toEqual([
    [3, 60],
    [2, 130],
    [1, 160],
  ]);
  expect(reversed(reversed(legs))).toEqual(legs);
});

it('leaves the party at the last stop of a recorded voyage, having met what fell on the way', () => {
  const legs = [{ ...MOOR, stops: [{ page: 1, mile: 50 }, { page: 2 }] }];
  const journey = { name: 'By sea', from: 0, to: 10, who: [ASH], legs };
  const trip = atHome(place('Isle'), place('Port'), prepare('Storm', { at: 'date', day: 3 }));
  trip.and({ type: 'RecordJourney', journey });
  expect(story(trip.to())).toEqual(['Port 10', 'Storm 10']);
  expect([trip.state.staying, lastVisit(trip.state, 1)]).toEqual([2, 5]);
});
