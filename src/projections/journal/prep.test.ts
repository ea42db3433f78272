import { describe, expect, it } from 'vitest';
import { answerCue, place, prepare } from '../../campaign/testing/prep';
import { MOOR, setOut } from '../../campaign/testing/table';
import { initialState } from '../../engine/state/state';
import { playersView } from '../players/view';
import { sessionRecap } from './recap';
import { textOf } from './testing/journals';

/** All that the players can be given. */
function forPlayers({ entries, state }) {
  return JSON.stringify([
    textOf({ entries, state }, { dice: true }),
    sessionRecap(initialState('test'), entries, state.reckoning),
    playersView(state, entries),
  ]);
}
const forDm = (trip) => textOf(trip, { audience: 'dm' });

const ROAD = {
  type: 'SaveTable',
  table: {
    name: 'XTABLE',
    formula: '1d2',
    rows: [{ from: 1, to: 2, text: 'A pilgrim', secret: 'XSPY with 1d1 knives' }],
  },
};
const VILLAIN = {
  type: 'SavePage',
  page: {
    kind: 'person',
    name: 'XVILLAIN',
    about: 'XABOUT',
    otherNames: [{ name: 'the ferryman' }],
  },
};
const FERRY = prepare(
  'XTITLE',
  { at: 'mile', mile: 20 },
  { aloud: 'A bell calls [[the ferryman]].', secrets: 'XPLAN of [[XVILLAIN]]', table: 'XTABLE' },
);
const SECRETS = /X[A-Z]{3,}/;

describe.each(['daily', 'long'])('the players, under %s rules,', (rules) => {
  const toFerry = () => setOut(rules, { prepare: [ROAD, VILLAIN, FERRY] }).to('prepared/1/0');

  it.each(['skip', 'postpone'])('learn nothing of an event that the DM chose to %s', (verdict) => {
    const trip = toFerry();
    expect(forPlayers(trip)).not.toMatch(/X[A-Z]{3,}|bell|pilgrim/);
    answerCue(trip, { verdict, days: 30 });
    expect(forPlayers(trip.to())).toBe(forPlayers(setOut(rules).to()));
  });

  it('get only what is read aloud of one that is run', () => {
    const trip = toFerry();
    answerCue(trip);
    expect(playersView(trip.state, trip.entries).aloud).toMatchObject({
      long: false,
      blocks: [
        { children: [{ value: 'A bell calls ' }, { value: 'the ferryman' }, { value: '.' }] },
      ],
    });
    expect(forPlayers(trip)).not.toMatch(SECRETS);
    expect(forPlayers(trip.to())).toMatch(/A bell calls the ferryman.*a pilgrim/);
    expect(forPlayers(trip)).not.toMatch(SECRETS);
    expect(forDm(trip)).toMatch(/XTITLE[^]*XPLAN[^]*XSPY with 1 kni/);
  });

  it('get a row, and a typed encounter, without the DM’s part', () => {
    const trip = setOut(rules, { prepare: [ROAD] }).and({ type: 'CallEncounter', table: 'XTABLE' });
    expect(forPlayers(trip)).not.toContain('pilgrim');
    answerCue(trip);
    answerCue(trip.and({ type: 'CallEncounter', text: 'A bear', secrets: 'XDRUID' }));
    answerCue(trip.and({ type: 'CallEncounter', text: 'XNEVER' }), { wavedOff: true });
    expect(forPlayers(trip.to())).toMatch(/a pilgrim.*a bear/);
    expect(forPlayers(trip)).not.toMatch(SECRETS);
    expect(forDm(trip)).toMatch(/XSPY[^]*XDRUID/);
  });

  it('hear of a stop only when they reach it', () => {
    const legs = [{ ...MOOR, stops: [{ page: 1, mile: 40 }] }];
    const inn = place('The Otter', ['rest']);
    Object.assign(inn.page, { about: 'Low beams.', secrets: 'XCELLAR' });
    const trip = setOut(rules, { legs, prepare: [inn] }).to(rules === 'long' ? '2/day' : '2/dawn');
    expect(forPlayers(trip)).not.toMatch(/Otter|beams/);
    answerCue(trip.to('place/1/1'), { nights: 1 });
    expect(textOf(trip.to())).toMatch(/the Otter[^]*Low beams/);
    expect(forPlayers(trip)).not.toMatch(SECRETS);
  });
});

it('tells the players a rolled encounter as it was reworded, even in an earlier session’s recap', () => {
  const rows = [{ from: 1, to: 2, text: 'A pilgrim (XSPY)' }];
  const trip = setOut('daily', {
    legs: [{ ...MOOR, dayTable: 'XTABLE' }],
    prepare: [{ ...ROAD, table: { ...ROAD.table, rows } }],
  }).to('2/dawn', { 'scout/1': [7] });
  const session = [...trip.entries];
  expect(forPlayers(trip)).toMatch(SECRETS);
  trip.and({ type: 'Reword', key: '1/1/encounter/1', text: 'A footsore pilgrim' });
  expect(forPlayers(trip)).not.toMatch(SECRETS);
  const { reckoning, reworded } = trip.state;
  const recap = sessionRecap(initialState('test'), session, reckoning, undefined, reworded);
  expect(recap.join(' ')).toContain('a footsore pilgrim');
});

it('exports a prepared event and a typed encounter as they were typed', () => {
  const odo = { type: 'SavePage', page: { kind: 'person', name: 'Odo' } };
  const texts = { aloud: '[[Odo]] sells:\n\n- *rope*', secrets: 'He **lies**.' };
  const trip = setOut('daily', { prepare: [odo, prepare('Wares', { at: 'day', day: 1 }, texts)] });
  answerCue(trip.to('prepared/1/0'));
  answerCue(trip);
  answerCue(trip.and({ type: 'CallEncounter', text: 'A **bear** after [[Odo]]' }));
  const text = textOf(trip, { audience: 'dm', style: 'obsidian' });
  expect(text).toContain('> [[Odo]] sells:\n>\n> - *rope*\n');
  expect(text).toContain('> He **lies**.\n');
  expect(text).toContain('There was an encounter.\n\n> [!note]\n> A **bear** after [[Odo]]\n');
  const recap = sessionRecap(initialState('test'), trip.entries, trip.state.reckoning);
  expect(recap.join(' ')).toContain('a bear after Odo');
});

it('names the places that a journey joins, and the inn where it stays', () => {
  const stops = [{ page: 1, mile: 0 }, { page: 2, mile: 20 }, { page: 3 }];
  const places = [place('Harrowgate'), place('The Otter', ['rest']), place('Mirefoot')];
  const trip = setOut('daily', { legs: [{ ...MOOR, miles: 60, stops }], prepare: places });
  answerCue(trip.to('place/2/1'), { nights: 3 });
  expect(textOf(trip)).not.toContain('Mirefoot');
  const text = textOf(trip.to());
  expect(text).toContain('set out from Harrowgate, bound for Mirefoot.');
  expect(text.match(/Harrowgate/g)).toHaveLength(1);
  expect(text).toMatch(
    /the Otter, and spent the night there[^]*stayed on at the Otter for two nights/,
  );
});
