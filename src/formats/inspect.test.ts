import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../base/limits';
import { Refusal } from '../base/refusal';
import { inspect } from './inspect';
import { readParty } from './party/read';
import { readRoute } from './route/read';
import { readTables } from './table/read';
import { actorOf } from './testing/actors';
import { bytesOf, xlsxOf } from './testing/files';

const ROUTE = 'Leg,Miles,Terrain,Way,Land\nFen,120 mi,x1.5,on foot,border\n';
const PARTY = 'Name;Level;HP;Speed;DC;Survival\nAsh;4;24/31;30;13;+5\n';
const TABLE = '| d6 | Encounter |\n|-|-|\n| 1-3 | 2d4 wolves |\n| 4+ | [[Beasts]] |\n';
const LINES = 'Moor (d%)\n01-50 <b>Fog</b>\n51-00 [[1d4]] crows\n';
const ROLL_TABLE = { name: 'Road', formula: '1d2', results: [{ range: [1, 2], text: 'Fog' }] };
const workbook = () =>
  xlsxOf([
    ['Leg', 'Miles'],
    ['Fen', 120],
  ]);

it.each([
  [ROUTE, { kind: 'route', legs: [{ name: 'Fen', miles: 120, factor: 1.5, speed: 20, dc: 10 }] }],
  [PARTY, { kind: 'party', party: [{ name: 'Ash', bonus: { survival: 5 } }] }],
  [TABLE, { kind: 'table', formula: '1d6', rows: [{ to: 3 }, { to: 6 }], warnings: [] }],
  ['Roll,Name,HP\n1-3,Wolf,11', { kind: 'table', rows: [{ from: 1, to: 3 }] }],
  [JSON.stringify(actorOf()), { kind: 'party', party: [{ name: 'Wren' }] }],
  [JSON.stringify(ROLL_TABLE), { kind: 'table', name: 'Road' }],
])('tells what kind of file it has: %#', async (text, inspection) => {
  expect(await inspect(bytesOf(text))).toMatchObject(inspection);
});

it('names a comment as the reason that JSON cannot be read', async () => {
  await expect(inspect(`// Road\n${JSON.stringify(ROLL_TABLE)}`)).rejects.toThrow('a comment');
});

it('counts days on from a calendar’s today', async () => {
  const months = { months: ['Thaw', 'Frost'], month_len: { Thaw: 10, Frost: 10 }, year_len: 20 };
  const file = JSON.stringify({
    ...months,
    weekdays: ['Sun', 'Moon', 'Star'],
    year: 7,
    first_day: 0,
  });
  expect(await inspect(file, 31)).toMatchObject({
    kind: 'calendar',
    date: { year: 8, month: 'Frost', day: 2, weekday: 'Moon' },
  });
});

describe('a file that cannot be used', () => {
  const withSheet = async (xml) =>
    zipSync({ ...unzipSync(await workbook()), 'xl/worksheets/sheet1.xml': xml }, { level: 1 });
  const cellAt = (address) =>
    withSheet(
      strToU8(
        `<worksheet><sheetData><row><c r="${address}"><v>1</v></c></row></sheetData></worksheet>`,
      ),
    );

  it.each([
    ['empty', () => new Uint8Array(), 'empty'],
    ['too large', () => new Uint8Array(LIMITS.importFileBytes + 1), 'the limit is 10 MB'],
    ['too long', () => 'a\n'.repeat(LIMITS.sheetRows + 1), 'the limit is 5000 rows'],
    ['a picture', () => Uint8Array.of(0x89, 0x50, 0x4e, 0x47), 'not UTF-8 text'],
    ['an old workbook', () => Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), 'xls'],
    ['JSON under a comment', () => '// Road\n{"results": []}\n', 'opens with a comment'],
    ['other JSON', () => '{"name": "waylog"}', 'not a calendar'],
    ['another zip', () => zipSync({ 'a.txt': strToU8('a') }), 'not an xlsx workbook'],
    ['cut short', async () => (await workbook()).subarray(0, 900), 'cut short'],
    [
      'a zip bomb',
      () => withSheet(new Uint8Array(LIMITS.workbookUnpackedBytes + 1)),
      'unpacks to more',
    ],
    ['one far-off row', () => cellAt('A99999999'), 'too large'],
    ['one far-off column', () => cellAt('XFD1'), 'too large'],
  ])('is refused: %s', async (_, make, message) => {
    await expect(inspect(await make())).rejects.toThrow(message);
  });
});

describe('a damaged file is read or refused, and never crashes a reader', () => {
  const options = { seed: 20, numRuns: 150 };

  async function tryEveryReader(source) {
    for (const read of [readRoute, readParty, readTables])
      await read(source).catch((error) => expect(error).toBeInstanceOf(Refusal));
  }

  const scrap = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 3 }),
    fc.constantFrom(...'",;|\t\n-+./d09<', '9999999', '1e999'),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), scrap), { minLength: 1, maxLength: 4 });
  const edited = (text, changes) =>
    changes.reduce(
      (sofar, [at, cut, put]) => [...sofar].toSpliced(at % (sofar.length + 1), cut, put).join(''),
      text,
    );

  it('with its text changed', () =>
    fc.assert(
      fc.asyncProperty(fc.constantFrom(ROUTE, PARTY, TABLE, LINES), edits, (text, changes) =>
        tryEveryReader(edited(text, changes)),
      ),
      options,
    ));

  it('with a JSON value changed', () =>
    fc.assert(
      fc.asyncProperty(
        fc.constantFrom(actorOf(), ROLL_TABLE),
        fc.nat(70),
        fc.jsonValue({ maxDepth: 1 }),
        (json, nth, other) => {
          let seen = 0;
          const replacer = (_, value) =>
            seen++ === nth % (json === ROLL_TABLE ? 9 : 70) ? other : value;
          return tryEveryReader(JSON.stringify(json, replacer));
        },
      ),
      options,
    ));

  it('with a byte of a workbook changed', async () => {
    const file = await workbook();
    await fc.assert(
      fc.asyncProperty(fc.nat(file.length - 1), fc.nat(255), (at, byte) =>
        tryEveryReader(file.with(at, byte)),
      ),
      { ...options, numRuns: 40 },
    );
  });
});
