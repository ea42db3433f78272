import { describe, expect, it } from 'vitest';
import { attempt } from '../base/refusal';
import { nextSession } from '../engine/state/state';
import { newPages } from '../engine/world/pages';
import { ASH, MOOR, setOut } from './testing/table';
import { entryWords } from './words/entry-words';

const person = (name, more = {}) => ({ kind: 'person', name, ...more });
const save = (page, id) => ({ type: 'SavePage', id, page });
const refusal = (trip, command) => {
  const { field, message } = attempt(() => trip.and(command));
  return `${field}: ${message}`;
};

describe('a page', () => {
  it('is made for each new name in a note, as a place if a leg goes by it', () => {
    const trip = setOut('daily').and(save(person('Jamna')));
    const text = '[[Ash]] met [[Jamna]] and [[Orla]] on [[the moor]].';
    for (const command of newPages(trip.state, text)) trip.and(command);
    expect(trip.state.pages.map(({ id, kind, name }) => [id, kind, name])).toEqual([
      [1, 'person', 'Jamna'],
      [2, 'person', 'Orla'],
      [3, 'place', 'the moor'],
    ]);
  });

  it('is renamed in the history too, but not in a plain note', () => {
    const note = { type: 'WriteNote', text: 'Met [[Jamna]].', secret: false };
    const trip = setOut('daily').and(save(person('Jamna')));
    const notes = [trip.give({ ...note, markdown: true }), trip.give(note)];
    trip.and(save(person('Gleam'), 1));
    expect(notes.flatMap((entry) => entryWords(entry, trip.state))).toEqual([
      'Note: Met Gleam.',
      'Note: Met [[Jamna]].',
    ]);
  });

  it('shares no name with another', () => {
    const vask = person('Vask', { otherNames: [{ name: 'the pilgrim' }] });
    const trip = setOut('daily').and(save(vask));
    expect(refusal(trip, save(person('The Pilgrim')))).toBe(
      'page.name: That name is taken, by Vask.',
    );
    expect(refusal(trip, save(person('Orla', { otherNames: [{ name: 'orla' }] })))).toBe(
      'page.otherNames.0.name: This page has that name already.',
    );
  });

  it('never gives the id of a removed page or name to a new one', () => {
    const named = (name) => person('Vask', { otherNames: [{ name }] });
    const trip = setOut('daily')
      .and(save(person('Orla')))
      .and({ type: 'RemovePage', id: 1 })
      .and(save(named('the pilgrim')))
      .and(save(named('the Grey'), 2));
    expect(trip.state.pages).toMatchObject([
      { id: 2, otherNames: [{ id: 2, name: 'the Grey', secret: true }] },
    ]);
  });
});

describe('a recorded journey', () => {
  const record = (from, to) => ({
    type: 'RecordJourney',
    journey: { name: 'By sea', from, to, who: [ASH], legs: [MOOR] },
  });

  it('leaves the present alone if it is in the past', () => {
    const trip = setOut('daily').to('2/dawn');
    const { state } = trip;
    trip.and(record(-30, -20));
    expect({ ...trip.state, recorded: [], lastRecorded: 0 }).toEqual(state);
  });

  it('lets the days pass if it ends after today, once the party has halted', () => {
    const trip = setOut('daily');
    expect(refusal(trip, record(0, 4))).toBe(
      'journey.to: It ends after today, so halt “Out” first.',
    );
    expect(trip.and({ type: 'HaltJourney' }).and(record(0, 4)).state.today).toBe(4);
  });

  it('cannot end before it begins', () => {
    expect(refusal(setOut('daily'), record(-2, -3))).toMatch(/^journey.to: It cannot end/);
  });
});

describe('the next game session', () => {
  it('takes the number that the DM sets, and the one after counts on', () => {
    const trip = setOut('daily')
      .and({ type: 'SetNextSession', number: 21 })
      .and({ type: 'StartSession' });
    expect([trip.state.session.number, nextSession(trip.state)]).toEqual([21, 22]);
    expect(refusal(trip, { type: 'SetNextSession', number: 21 })).toBe(
      'number: Enter a number above 21.',
    );
  });

  it('comes after those that were brought in', () => {
    const trip = setOut('daily').and({ type: 'RecordSession', number: 20, day: -1 });
    expect(nextSession(trip.state)).toBe(21);
  });
});
