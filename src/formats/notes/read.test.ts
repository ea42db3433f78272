import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../base/limits';
import { everyYears } from '../../model/calendar/leap';
import { GREGORIAN } from '../../model/calendar/presets';
import { reckoningFor } from '../../model/calendar/reckoning';
import { dateIn, typedDay } from './dates';
import { bringingIn, filed, isHere } from './filing';
import { noteFilesAmong, readOldNotes } from './read';

/** 10 June 1492. */
const now = { reckoning: reckoningFor(GREGORIAN, { year: 1492, month: 5, day: 10 }, 0), today: 0 };
const read = (files) =>
  readOldNotes(
    Object.entries(files).map(([path, text]) => ({
      path,
      bytes: typeof text === 'string' ? new TextEncoder().encode(text) : text,
    })),
    now,
  );
const REAL = Date.UTC(2024, 2, 5, 12);

describe('an old note', () => {
  it.each([
    ['notes/Session 12 - The ford.md', 'Text.', { session: 12, title: 'The ford' }],
    ['SESSION_012_The_ford.MD', 'Text.', { session: 12, title: 'The ford' }],
    ['S12 The ford.md', 'Text.', { session: 12, title: 'The ford' }],
    ['12. The ford.md', 'Text.', { session: 12, title: 'The ford' }],
    ['a.md', '#\u00a0Session\u00a012\nIn\u00a0game: 1\u00a0June', { session: 12, day: -9 }],
    ['Session 0.md', 'Text.', { session: 0, title: undefined }],
    [
      'a.md',
      '\uFEFF\r\n# Session #12: The ford\r\n\r\nText.',
      { session: 12, title: 'The ford', text: 'Text.' },
    ],
    [
      'a.md',
      '---\nSession: 12\ntitle: The ford\ndate: 2024-03-05\nfc-date: 1492-06-01\n---\nText.',
      { session: 12, title: 'The ford', day: -9, playedAt: REAL, text: 'Text.' },
    ],
    [
      '2024-03-05 Session 12.md',
      '**In-game date:** 1st of June, 1492',
      { session: 12, day: -9, playedAt: REAL },
    ],
    ['Session 12.md', 'Date: June 1, 1492\nPlayed: 5 Mar 2024', { day: -9, playedAt: REAL }],
    ['Session 12.md', 'date:: 01.06.1492', { day: -9 }],
    ['Session 12.md', 'Date: 11 June', { day: -365 }],
    ['1 June 1492.md', 'Text.', { session: undefined, day: -9 }],
    ['Session 12.md', 'Played: 2024-25-03', { playedAt: undefined }],
    ['Loot.md', 'As in session 3, on 1 June 1492.', { session: undefined, day: undefined }],
  ])('%s, %j', (path, text, expected) => {
    expect(read({ [path]: text }).notes).toMatchObject([expected]);
  });

  it('is named if it is empty or no text, and the rest are read', () => {
    const { notes, faults } = read({
      'a.md': 'Éowyn',
      'b.md': ' ',
      'c.md': new Uint8Array([0xc9, 0x6f]),
    });
    expect(notes.map(({ text }) => text)).toEqual(['Éowyn']);
    expect(faults).toEqual([
      'b.md is left out. It is empty.',
      'c.md is left out. It is not UTF-8 text: save it again as that.',
    ]);
  });

  it('is split if it holds several game sessions', () => {
    expect(read({ 'All.md': '## Session 2\nB.\n## Session 1\nA.' }).notes).toMatchObject([
      { session: 1, text: 'A.' },
      { session: 2, text: 'B.' },
    ]);
  });

  it('goes in several notes if it is too long for one, and is known again', () => {
    const paragraph = 'word '.repeat(LIMITS.noteLength / 8).trim();
    const { notes } = read({ 'Session 1.md': `${paragraph}\n\n${paragraph}` });
    const [session, ...written] = bringingIn(notes, { secret: true, pages: [] });
    expect(session).toMatchObject({ type: 'RecordSession', number: 1, day: -1, undated: true });
    expect(written.map(({ text }) => text)).toEqual([paragraph, paragraph]);
    expect([isHere(notes[0], written), isHere(notes[0], [])]).toEqual([true, false]);
  });
});

describe('a folder of them', () => {
  it('is numbered by its real dates if it has no numbers', () => {
    const { notes } = read({ '2024-03-12.md': 'B.', '2024-03-05.md': 'A.' });
    expect(notes.map(({ session, text }) => `${session} ${text}`)).toEqual(['1 A.', '2 B.']);
  });

  it('keeps a session with no date in order among those that have one', () => {
    const { notes } = read({
      'S10.md': 'C.',
      'S1.md': 'A.',
      'S2.md': 'Date: 1 May 1492',
      'S11.md': 'Date: 1 June 1492',
    });
    expect(filed(notes).map(({ note, day, undated }) => [note.session, day, undated])).toEqual([
      [1, -40, true],
      [2, -40, false],
      [10, -40, true],
      [11, -9, false],
    ]);
  });

  it('leaves out what is hidden or no note, and refuses too much', () => {
    const among = (paths, size = 1) => noteFilesAmong(paths.map((path) => ({ path, size })));
    expect(among(['v/a.md', 'v/.trash/b.md', 'v/map.png'])).toEqual([{ path: 'v/a.md', size: 1 }]);
    expect(() => among(['v/map.png'])).toThrow('no Markdown files');
    expect(() => among(['a.md', 'b.md'], LIMITS.importFileBytes)).toThrow('too large');
  });
});

it('takes a date typed in the preview, and refuses one that is unclear', () => {
  const typed = ['3 June 1492', '9 jun', '11/06/1492', ' ', '31 June 1492', 'soon'];
  expect(typed.map((text) => typedDay(text, now))).toEqual([-7, -1, 1, undefined, NaN, NaN]);
  const note = { file: 'a.md', text: 'Rain.', day: NaN };
  expect(() => bringingIn([note], { secret: true, pages: [] })).toThrow('The date of a.md');
});

it('reads the day of a month that only leap years have', () => {
  const leaps = [{ days: 30, steps: everyYears(4) }];
  const months = [...GREGORIAN.months, { name: 'Veadar', kind: 'month', days: 0, leaps }];
  const reckoning = reckoningFor({ ...GREGORIAN, months }, { year: 1492, month: 12, day: 20 }, 0);
  const days = ['12 Veadar 1492', 'Veadar 12, 1492'].map(
    (text) => dateIn(text, { reckoning, today: 0 }).day,
  );
  expect(days).toEqual([-8, -8]);
});
