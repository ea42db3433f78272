import { describe, expect, it } from 'vitest';
import { finished } from '../../base/work';
import { ASH, BREE, setOut } from '../../campaign/testing/table';
import { initialState } from '../../engine/state/state';
import { playersView } from '../players/view';
import { chronicleOf } from './chronicle/chronicle';
import { sessionRecap } from './recap';
import { textOf } from './testing/journals';

const save = (name, page = {}, id) => ({
  type: 'SavePage',
  id,
  page: { kind: 'person', name, ...page },
});
const note = (text, more = {}) => ({
  type: 'WriteNote',
  text,
  markdown: true,
  secret: false,
  ...more,
});
const VASK = {
  about: 'A lord of ill name.',
  secrets: 'He is undead.',
  otherNames: [{ name: 'the pilgrim' }],
};
const after = (...commands) =>
  commands.reduce((trip, each) => trip.and(each), setOut('daily').to('2/dawn'));
const dm = (trip) => textOf(trip, { audience: 'dm' });

/** All that the players are ever given. */
function toPlayers(trip) {
  const { entries, state } = trip;
  const reading = { scope: { of: 'campaign' }, audience: 'players', dice: true };
  return JSON.stringify([
    ...['plain', 'obsidian', 'discord'].map((style) => textOf(trip, { style, links: true })),
    finished(chronicleOf(initialState(state.seed), entries, reading)),
    sessionRecap(initialState(state.seed), entries, state.reckoning),
    playersView(state, entries),
  ]);
}

describe('the players learn nothing of a page', () => {
  it.each([
    ['that has not come up', []],
    ['from a private note', [note('[[Vask]] waits.', { secret: true })]],
    ['from a note for a day to come', [note('[[Vask]] arrives.', { day: 9 })]],
    ['from a note that is struck out', [note('[[Vask]].'), { type: 'StrikeNote', note: 1 }]],
    [
      'from a note made private',
      [note('[[Vask]].'), { ...note('[[Vask]].'), type: 'ReviseNote', note: 1, secret: true }],
    ],
    ['from its secret name', [note('Met [[the pilgrim]].')]],
    ['from a label', [note('Met [[Vask|a stranger]].')]],
    [
      'from the secrets of a page that they know',
      [save('Orla', { about: 'A smith.', secrets: 'Serves [[Vask]].' }), note('[[Orla]].')],
    ],
    [
      'from its secret name on a page that they know',
      [save('Orla', { about: 'Fed [[the pilgrim]].' }), note('[[Orla]].')],
    ],
    [
      'from the secrets of a recorded journey',
      [
        {
          type: 'RecordJourney',
          journey: {
            name: 'By sea',
            from: -5,
            to: -2,
            who: [],
            legs: [],
            account: 'With [[the pilgrim]].',
            secrets: '[[Vask]] is aboard.',
          },
        },
      ],
    ],
    [
      'from old notes that are private',
      [
        { type: 'RecordSession', number: 3, day: -1 },
        note('[[Vask]].', { secret: true, session: 3, day: -1 }),
      ],
    ],
  ])('%s', (_, commands) => {
    const trip = after(save('Vask', VASK), ...commands);
    expect(toPlayers(trip)).not.toMatch(/Vask|ill name|undead/);
    expect(dm(trip)).toMatch(/Vask[^]*ill name[^]*undead/);
  });

  it('that a secret name leads to, even once they know the page', () => {
    const met = [note('Met [[Vask]].'), save('Orla')];
    const unmasked = after(save('Vask', VASK), ...met, note('Met [[the pilgrim]].'));
    const innocent = after(save('Vask', { about: VASK.about }), ...met, note('Met the pilgrim.'));
    expect(textOf(unmasked, { style: 'obsidian', links: true })).toBe(
      textOf(innocent, { style: 'obsidian', links: true }),
    );
    expect(toPlayers(unmasked)).not.toContain('undead');
  });

  it('when a page that they know is given its true name, with the old one kept secret', () => {
    const trip = after(save('the pilgrim'), note('Met [[the pilgrim]].'), save('Vask', VASK, 1));
    expect(toPlayers(trip)).not.toMatch(/Vask|ill name/);
    expect(textOf(trip)).toContain('Met the pilgrim.');
  });
});

describe('a page that has come up in public', () => {
  it('is in the players’ journal and window by its present name, and so is one that it names', () => {
    const trip = after(
      save('Greywater', { kind: 'place', about: 'An inn.' }),
      save('Jamna'),
      note('Met [[Jamna]].'),
      save(
        'Gleam',
        { about: 'Lodges at [[Greywater]].', otherNames: [{ name: 'Jam', secret: false }] },
        2,
      ),
      note('Paid [[Jam]].'),
    );
    expect(textOf(trip)).toContain('> Met Gleam.');
    expect(textOf(trip)).toContain(
      '## People and places\n\n### Gleam\n\nAlso called Jam.\n\n> Lodges at Greywater.\n\n### Greywater\n\n> An inn.\n',
    );
    expect(textOf(trip, { style: 'obsidian', links: true })).toMatch(
      /Met \[\[Gleam]][^]*Paid \[\[Gleam\|Jam]]/,
    );
    expect(playersView(trip.state, trip.entries).met).toEqual([
      { name: 'Gleam', about: 'Lodges at Greywater.' },
    ]);
  });
});

describe('a recorded journey', () => {
  const sea = {
    name: 'By sea',
    who: [ASH, BREE],
    legs: [{ name: 'The Sound', miles: 300, dc: 10 }],
    account: 'Fair winds.',
  };
  const record = (from, to, more, number) => ({
    type: 'RecordJourney',
    number,
    journey: { ...sea, from, to, ...more },
  });

  it('is a chapter in its place, even before the first day, and no part of that evening', () => {
    const trip = after({ type: 'StartSession' }, record(-10, -6));
    expect(textOf(trip)).toContain(
      '## By sea\n\n### 22 to 26 May 2024\n\nAsh and Bree travelled 300 miles in five days, by way of the Sound.\n\n> Fair winds.\n\n## Out',
    );
    expect(textOf(trip, { scope: { of: 'journey', number: -1 } })).toMatch(
      /^# By sea[^]*Fair winds.\n$/,
    );
    expect(textOf(trip, { scope: { of: 'session', number: 1 } })).not.toContain('Fair winds');
    expect(
      sessionRecap(initialState('test'), trip.entries, trip.state.reckoning, {
        of: 'session',
        number: 1,
      }).join(),
    ).not.toContain('Sound');
  });

  it('names no way where the DM named none', () => {
    const trip = after(
      record(-3, -3, { legs: [{ name: 'By sea', miles: 9, dc: 10 }] }),
      record(-2, -2, { legs: [] }),
    );
    expect(textOf(trip)).toMatch(/Bree travelled 9 miles\.[^]*Bree made the journey\./);
  });

  it('is told once as it now reads, and not at all when struck out', () => {
    const trip = after(record(-10, -6), record(-10, -6, { account: 'Foul winds.' }, -1));
    expect(textOf(trip).match(/\w+ winds/g)).toEqual(['Foul winds']);
    expect(dm(trip.and({ type: 'StrikeJourney', number: -1 }))).not.toContain('By sea');
  });

  it('tells the days that it takes only once, between what came before and after', () => {
    const trip = after({ type: 'AbandonJourney' }, note('Aboard.'), record(1, 4), note('Ashore.'));
    expect(textOf(trip)).toMatch(/Aboard[^]*Fair winds[^]*5 June 2024\n\n> Ashore/);
    expect(textOf(trip)).not.toMatch(/went by|passed/);
  });
});

it('gives each game session that was brought in a chapter, with no date that it does not have', () => {
  const old = (number, title) => [
    { type: 'RecordSession', number, title, day: -1, undated: true },
    note(`Of ${title}.`, { session: number, day: -1 }),
  ];
  const trip = after(...old(2, 'Fire'), ...old(1, 'Smoke'));
  expect(textOf(trip)).toContain(
    '## Session 1: Smoke\n\n> Of Smoke.\n\n## Session 2: Fire\n\n> Of Fire.\n\n## Out',
  );
  expect(textOf(trip, { scope: { of: 'session', number: 1 } })).toBe(
    '# Session 1: Smoke\n\n*Test.*\n\n> Of Smoke.\n',
  );
});
