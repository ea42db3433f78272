import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { calendarium, donjon, fantasyCalendar, simpleCalendar } from './calendar/testing/files';
import { readFiles } from './read-files';
import { actorOf } from './testing/actors';
import { xlsxOf } from './testing/files';

const file = (name, source) => ({ name, size: source.length, read: async () => source });
const read = (kind, ...files) => readFiles({ kind }, files, () => {});

it('reads a folder of notes, naming tables for their files, and says which notes had none', async () => {
  const done = [];
  const notes = [
    file('Fen.md', '1-2 Eels'),
    file('Diary.md', 'Dear diary'),
    file('Fen.txt', '1-2 Fog'),
  ];
  const { preview } = await readFiles({ kind: 'tables' }, notes, (count) => done.push(count));
  expect(preview.tables.map(({ table }) => table.name)).toEqual(['Fen', 'Fen 2']);
  expect(preview.leftOut).toEqual([expect.stringMatching(/^Diary\.md: A table needs ranges/)]);
  expect(done).toEqual([0, 1, 2]);
});

it('refuses a party for one bad file, by its name, and still offers one file’s columns', async () => {
  const odd = file('b.csv', 'Who,Rank\nAsh,4');
  expect((await read('party', file('a.csv', 'Name,Level\nBree,2'), odd)).refusal).toMatch(
    /^b\.csv: No row/,
  );
  expect(await read('party', odd)).toMatchObject({
    maps: [{ unclear: true }],
    refusal: expect.any(String),
  });
  const { preview } = await readFiles(
    { kind: 'party', chosen: { 0: ['name', 'level'] } },
    [odd],
    () => {},
  );
  expect(preview.party).toMatchObject([{ name: 'Ash', level: 4 }]);
});

it('keeps only the cells that hold something, however far apart they lie', async () => {
  const far = [
    ['Leg', ...Array(700).fill(null), 'Miles'],
    ...Array(4000).fill([]),
    ['Fen', ...Array(700).fill(null), 5],
  ];
  const { preview, maps } = await read('route', file('far.xlsx', await xlsxOf(far)));
  expect(preview.legs).toMatchObject([{ name: 'Fen', miles: 5 }]);
  expect(maps[0].columns).toHaveLength(2);
});

describe('whatever it is given, it reads or refuses', () => {
  const options = { seed: 22, numRuns: 300 };
  const answers = async (kinds, text) => {
    for (const kind of kinds) {
      const { preview, refusal } = await read(kind, file('x', text));
      expect(preview ?? refusal).toBeTruthy();
    }
  };

  // prettier-ignore
  const WORDS = [
    'd6', 'd66', '101d6', '1d4x10', '1', '2', '00', '1-3', '4–6', '-2', '9+', '≤3', '6, 7', '12%', '0.5', '1,200', '1½', '—', '',
    'Weight', 'Day', 'Encounter', 'From', 'To', 'Miles', 'Name', 'Level', 'PP', 'Eels', 'hard', 'mounted', '[[A|b]]', '[[', ']]',
    '[[/save dc=', '{@x a|b|c}', '@UUID[', '`dice: 1d4`', '**1**', '> [!a] T', '## T (d4)', '---', '- ', '^id', '%%', '"',
  ];
  const rows = fc.array(fc.array(fc.constantFrom(...WORDS), { maxLength: 5 }), { maxLength: 7 });

  it('in cells of any layout', () =>
    fc.assert(
      fc.asyncProperty(rows, fc.constantFrom(' ', ',', '\t', '|'), (cells, separator) => {
        const lines = cells.map((row) => row.join(separator));
        const text = (separator === '|' ? lines.toSpliced(1, 0, '-|-') : lines).join('\n');
        return answers(['tables', 'route', 'party'], text);
      }),
      options,
    ));

  const date = { year: 1, month: 1, day: 1 };
  const FILES = [
    ...[calendarium(), donjon(), fantasyCalendar(), simpleCalendar()],
    actorOf(
      {},
      { effects: [{ changes: [{ key: 'system.skills.sur.value', mode: 2, value: '1' }] }] },
    ),
    {
      name: 'A',
      baseHitPoints: 8,
      stats: [1, 2, 3, 4, 5, 6].map((id) => ({ id, value: 10 })),
      classes: [{ level: 1 }],
    },
    { table: [{ name: 'A', colLabels: ['d2', 'B'], rows: [[{ roll: { min: 1, max: 2 } }, 'C']] }] },
    {
      translations: {},
      months: [{ name: 'A', days: 9 }],
      intercalary: [{ after: 'A' }],
      leapYear: { rule: 'custom', interval: 2, month: 'A' },
      moons: [{ cycleLength: 5, firstNewMoon: date }],
    },
    {
      years: { yearZero: 1 },
      leapYearConfig: { rule: 'simple', interval: 2 },
      months: { values: [{ days: 9, leapDays: 10 }] },
      seasons: { values: [{ dayStart: 3 }] },
      moons: [{ cycleLength: 5, referenceDate: date }],
      currentDate: date,
    },
  ];
  const odd = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom(0, -1, 1e9, 1e300, 0.5, '__proto__'),
  );

  it('in JSON with any one value changed', () =>
    fc.assert(
      fc.asyncProperty(fc.constantFrom(...FILES), fc.nat(), odd, (json, nth, other) => {
        let [count, seen] = [0, 0];
        JSON.stringify(json, (_, value) => (count++, value));
        const text = JSON.stringify(json, (_, value) => (seen++ === nth % count ? other : value));
        return answers(['tables', 'party', 'calendars'], text);
      }),
      options,
    ));
});
