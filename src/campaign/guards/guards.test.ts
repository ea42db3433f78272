import { describe, expect, it } from 'vitest';
import { GREGORIAN } from '../../model/calendar/presets';
import { ASH, BREE, COR, DUN, four, MOOR, setOut } from '../testing/table';
import { almanacOf } from '../words/almanac';
import { warningsOf } from './guards';

const told = (trip, ...commands) => warningsOf(trip.state, commands).map(({ text }) => text);
const sitsOut = (who) => ({ type: 'SetPresence', who, presence: 'sitting-out' });
const correct = (...party) => ({ type: 'Correct', why: 'fight', party });

describe('the party', () => {
  const threeOut = () => setOut('daily').and(sitsOut(ASH)).and(sitsOut(BREE)).and(sitsOut(COR));

  it('warns before the last traveller sits out, and not before the others', () => {
    expect(told(setOut('daily'), sitsOut(ASH), sitsOut(BREE), sitsOut(COR))).toEqual([]);
    expect(told(threeOut(), sitsOut(DUN))).toEqual([
      'With nobody left to travel, “Out” is abandoned. To come back to it later, halt it first.',
    ]);
  });

  it('warns of the same ending when it comes by another way', () => {
    const hired = { type: 'ReviseCharacter', who: DUN, sheet: { name: 'Dun', hireling: true } };
    expect(told(threeOut(), hired)[0]).toMatch(/“Out” is abandoned/);
    const halted = threeOut().and({ type: 'HaltJourney' });
    expect(told(halted, sitsOut(DUN))).toEqual([]);
    expect(told(halted.and(sitsOut(DUN)), { type: 'ResumeJourney' })[0]).toMatch(
      /bring somebody back/,
    );
    const slain = correct(...[ASH, BREE, COR, DUN].map((who) => ({ who, dead: true })));
    expect(told(setOut('daily'), slain)).toEqual(['Nobody is left alive, so “Out” ends here.']);
  });

  it('has nothing to add to a command that says what it does', () => {
    expect(told(setOut('daily'), { type: 'AbandonJourney' })).toEqual([]);
    expect(told(setOut('daily'), correct({ who: ASH, dead: true }))).toEqual([]);
  });

  it('warns of a correction that kills, and of settings that cut hit points', () => {
    expect(told(setOut('daily'), correct({ who: ASH, exhaustion: 6 }))).toEqual([
      'Exhaustion 6 kills Ash.',
    ]);
    const party = four({ Cor: { exhaustion: 4 } });
    const home = setOut('daily', { party, settings: { edition: '2024' } });
    home.and({ type: 'AbandonJourney' });
    expect(told(home, { type: 'ChangeSettings', settings: { edition: '2014' } })).toEqual([
      'Under these rules exhaustion cuts hit points: Cor from 30 to 15.',
    ]);
  });

  it('warns of a removal, and of raising somebody whose name has been taken', () => {
    const trip = setOut('daily').and(correct({ who: DUN, dead: true }));
    expect(told(trip, { type: 'RemoveCharacter', who: COR })[0]).toMatch(/^Cor’s sheet goes/);
    const raise = correct({ who: DUN, dead: false });
    expect(told(trip, raise)).toEqual([]);
    expect(told(trip.and({ type: 'AddCharacter', sheet: { name: 'Dun' } }), raise)).toEqual([
      'The party will have two characters called Dun, until you rename one.',
    ]);
  });
});

it('queries a total that the dice can hardly have given', () => {
  const trip = setOut('daily').to('guide/1');
  const total = (total) => told(trip, { type: 'Roll', key: trip.question.key, total });
  expect(total(170)).toEqual(['Ash’s roll can come to 1 to 20. Was the total really 170?']);
  expect([17, 30, -9].flatMap(total)).toEqual([]);
  expect([31, -10].flatMap(total)).toHaveLength(2);
});

it('warns before a table or a map that is in use is removed', () => {
  const hash = 'a'.repeat(64);
  const points = [
    [0, 0],
    [9, 9],
  ];
  const legs = [{ ...MOOR, dayTable: 'Wolves', path: { map: hash, points } }];
  const table = (name) => ({ name, formula: '1d4', rows: [{ from: 1, to: 4, text: 'A wolf' }] });
  const map = { hash, name: 'North', width: 10, height: 10, milesPerPixel: 1 };
  const trip = setOut('daily', {
    legs,
    prepare: [
      ...['Wolves', 'Spare'].map((name) => ({ type: 'SaveTable', table: table(name) })),
      { type: 'SaveRoute', route: { name: 'Home', legs } },
      { type: 'SaveMap', map },
    ],
  });
  expect(told(trip, { type: 'RemoveTable', name: 'Spare' })).toEqual([]);
  expect(told(trip, { type: 'RemoveTable', name: 'Wolves' })[0]).toMatch(
    /^“Wolves” is used by the journey “Out” and the route “Home”\./,
  );
  expect(told(trip, { type: 'RemoveMap', hash })[0]).toMatch(
    /^This map shows the journey “Out” and the route “Home”\./,
  );
});

describe('new refusals', () => {
  const river = { ...MOOR, way: 'upstream', speed: 12 };

  it('refuses 12 miles a day upstream when typed, but not when it is replayed or left alone', () => {
    const home = setOut('long').and({ type: 'AbandonJourney' });
    const start = (speed) => ({
      type: 'StartJourney',
      name: 'Up',
      rules: 'long',
      legs: [{ ...river, speed }],
    });
    expect(() => told(home, start(12))).toThrow('Upstream is 5 to 10 miles a day');
    expect(told(home, start(8))).toEqual([]);
    const route = { name: 'Up', legs: start(12).legs };
    expect(() => told(home, { type: 'SaveRoute', route })).toThrow('Upstream is 5 to 10');
    expect(told(home.and(start(12)), { type: 'ChangeLegs', legs: [river, MOOR] })).toEqual([]);
  });

  it('refuses a leg cut behind the party when typed, but not when it is replayed', () => {
    const trip = setOut('long').to('4/day');
    const cut = (miles) => ({ type: 'ChangeLegs', legs: [{ ...MOOR, miles }, MOOR] });
    expect(() => told(trip, cut(59))).toThrow('already travelled 60 miles of this leg');
    expect(told(trip, cut(60))).toEqual([]);
    expect(trip.and(cut(30)).state.journey.progress.left).toEqual([0, 5]);
  });
});

describe('a new calendar', () => {
  const set = (month, day, calendar = GREGORIAN) => ({
    type: 'SetCalendar',
    calendar,
    today: { year: 2024, month, day },
  });

  it('shows its season, and says that the journey keeps its own for the rules', () => {
    const trip = setOut('long');
    expect(told(trip, set(5, 2))).toEqual([]);
    expect(told(trip, set(0, 10))[0]).toMatch(/keeps the seasons that it set out with: summer\./);
    expect(almanacOf(trip.and(set(0, 10)).state)).toMatch(
      /^Wednesday · Winter \(summer for this journey’s rules\)/,
    );
  });

  it('warns when it lacks today’s date, but not when the month is only renamed', () => {
    const home = setOut('long').and({ type: 'AbandonJourney' });
    const { months } = GREGORIAN;
    const seasons = [{ season: 'summer', month: 0, day: 1 }];
    const noJune = { ...GREGORIAN, seasons, months: months.toSpliced(5, 1) };
    expect(told(home, set(5, 1, noJune))).toEqual([
      'This calendar has no 1 June 2024, so today becomes 1 July 2024.',
    ]);
    const renamed = { ...GREGORIAN, months: months.with(5, { ...months[5], name: 'Haymonth' }) };
    expect(told(home, set(5, 1, renamed))).toEqual([]);
  });
});
