import { describe, expect, it } from 'vitest';
import { bytesOf, xlsxOf } from '../testing/files';
import { readTables } from './read';

const readTable = async (source) => (await readTables(source)).tables[0];

const rowsOf = async (source) => {
  const { table } = await readTable(source);
  return table.rows.map(({ from, to, text, table }) => [from, to, text, ...(table ? [table] : [])]);
};

const MOOR = [
  [1, 3, '2d4 wolves, hungry'],
  [4, 4, 'A pedlar'],
  [5, 6, 'Fog'],
];

describe('a table as people type or save it', () => {
  it.each([
    ['spaces', '1-3 2d4 wolves, hungry\n4 A pedlar\n5-6 Fog'],
    ['marks and dashes', 'Moor\n\n01–03: 2d4 wolves, hungry\r\n04. A pedlar\r\n05 — 06 - Fog\r\n'],
    ['a heading', 'd6 Encounter\n1 to 3 2d4 wolves, hungry\n4) A pedlar\n5+ Fog'],
    ['wrapped lines', '1-3 2d4 wolves,\nhungry\n4 A pedlar\n5-6 Fog'],
    ['tabs', 'd6\tEncounter\n1-3\t2d4 wolves, hungry\n4\tA pedlar\n5-6\tFog\n'],
    ['CSV', 'Moor,\nRoll,Result\n1-3,"2d4 wolves, hungry"\n,\n4,A pedlar\n5-6,Fog'],
    ['a code block', '```csv\n１-３,2d4 wolves, hungry\n4,A pedlar\n5-6,Fog\n```'],
    ['CSV without quotes', '1-3,2d4 wolves, hungry\n4,A pedlar\n5-6,Fog'],
    ['text first', 'ENCOUNTER;ROLL\n2d4 wolves, hungry;1-3\nA pedlar;4\nFog;5-6'],
    ['two number columns', 'From;To;Text\n1;3;2d4 wolves, hungry\n4;4;A pedlar\n5;6;Fog'],
    ['a count column', 'd6;Number;Creature\n1-3;2d4;wolves, hungry\n4;;A pedlar\n5-6;;Fog'],
    [
      'Markdown',
      '| d6 | What |\n|:-:|--|\n| 1-3 | **2d4** wolves, hungry |\n| 4 | A pedlar |\n| 5-6 | Fog |',
    ],
    ['HTML', '1-3 <p><b>2d4</b> wolves,&nbsp;hungry</p>\n4 A pedlar\n5-6 Fog'],
  ])('reads %s', async (_, text) => {
    expect(await rowsOf(bytesOf(text))).toEqual(MOOR);
    expect(await readTable(text)).toMatchObject({ table: { formula: '1d6' }, warnings: [] });
  });

  it('reads a workbook, even where ranges have become dates', async () => {
    const date = (month, day) => ({
      value: new Date(Date.UTC(2024, month - 1, day)),
      format: 'd-mmm',
    });
    const file = await xlsxOf([
      ['d6', 'Encounter'],
      [date(3, 1), MOOR[0][2]],
      [4, 'A pedlar'],
      [date(5, 6), 'Fog'],
    ]);
    expect(await rowsOf(file)).toEqual(MOOR);
    expect((await readTable(file)).warnings).toEqual([expect.stringContaining('into dates')]);
  });

  it('takes Markdown’s marks off a row, and nothing else', async () => {
    const table =
      'd2 | Encounter\n--|--\n1 | _Two_ [elk](x.md) \\| `fog`\n2 | 1d4*10 + 2*3 old_coins';
    expect(await rowsOf(table)).toEqual([
      [1, 1, 'Two elk | fog'],
      [2, 2, '1d4*10 + 2*3 old_coins'],
    ]);
  });

  it('does not take a mistyped range for the end of the row above', async () => {
    const { warnings } = await readTable('1-3 Wolves\n4 Fog\n5/6 Rain');
    expect(warnings).toEqual([expect.stringMatching(/^Row 3 .*“5\/6 Rain”/)]);
  });

  it('reads 00 as a hundred', async () => {
    const { table } = await readTable('01-95 Nothing\n96-00 A dragon');
    expect(table).toMatchObject({ formula: '1d100', rows: [{ to: 95 }, { from: 96, to: 100 }] });
  });

  it('gives each line of a plain list an equal chance, and leaves its counts alone', async () => {
    expect(
      await rowsOf('# Moor\n2 wolves, hungry\n3 goblins\n- A <name>\n"Halt!" cries a guard'),
    ).toEqual([
      [1, 1, '2 wolves, hungry'],
      [2, 2, '3 goblins'],
      [3, 3, 'A <name>'],
      [4, 4, '"Halt!" cries a guard'],
    ]);
  });

  it('takes its name and dice from above the rows', async () => {
    const { table } = await readTable(
      '## The fen\n\n| d12 + d8 | Encounter |\n|-|-|\n| 2-20 | Eels |',
    );
    expect(table).toMatchObject({ name: 'The fen', formula: '1d12 + 1d8' });
  });

  it('says which dice it chose, and warns of gaps and overlaps', async () => {
    expect((await readTable('2-6 Eels\n6-9 Leeches\n12 A hag')).warnings).toEqual([
      'No dice are named, so 2d6 was chosen to fit the rows.',
      'Rows overlap on 6; the first of them is used.',
      'A roll of 10–11 has no row.',
    ]);
  });

  it('points at other tables', async () => {
    expect(
      await rowsOf(
        '1. Tracks of [[Beasts]]\n2. Roll on the Night table\n3. [[1d4]] crows\n4. [[Tables/Fen|the fen]]',
      ),
    ).toEqual([
      [1, 1, 'Tracks of Beasts'],
      [2, 2, 'Roll on the Night table', 'Night'],
      [3, 3, '1d4 crows'],
      [4, 4, 'the fen', 'Fen'],
    ]);
  });

  it.each([
    ['d6,Encounter\n1-3,Wolves\nfour,Fog', 'Row 3: “four” is not a range'],
    ['1-3 Wolves\n6-4 Fog', 'Row 2: Put the lower number first.'],
    ['d6,Encounter\n1-3,Wolves\n4-6,"Fog and', 'Row 3: a quotation mark is never closed'],
    ['Wolves\n'.repeat(1001), 'at most 1000 rows'],
    [' \n', 'empty'],
    ['d6\n1-3\n4-6', 'no text'],
    ['Dear diary', 'A table needs ranges'],
    ['Fen,120,easy\nMoor,30,hard', 'no ranges such as 1-3, and no headings'],
    ['%PDF-1.7\n1 0 obj', 'neither plain text nor an xlsx'],
  ])('refuses with the cause: %#', async (text, message) => {
    await expect(readTable(text)).rejects.toThrow(message);
  });
});

describe('a Foundry roll table', () => {
  const file = (...results) => JSON.stringify({ name: 'Road', formula: '1d3', results });
  const wolves =
    '<p>[[/r 2d4]] @UUID[Actor.a1]{Wolves} &amp; a <a href="x">cub</a></p><script>x()</script>';

  it.each([
    ['9', { type: 0, text: wolves }, { type: 1, text: 'Beasts', collection: 'RollTable' }],
    [
      '12',
      { type: 'text', text: wolves },
      { type: 'document', text: 'Beasts', documentCollection: 'RollTable' },
    ],
    [
      '13',
      { type: 'text', name: '', description: wolves },
      {
        type: 'document',
        name: 'Beasts',
        description: '',
        documentUuid: 'Compendium.a.b.RollTable.c',
      },
    ],
  ])('is read from version %s', async (_, text, pointer) => {
    const json = file({ ...text, range: [1, 1] }, { ...pointer, range: [2, 2] });
    expect(await rowsOf(json)).toEqual([
      [1, 1, '2d4 Wolves & a cub'],
      [2, 2, 'Beasts', 'Beasts'],
    ]);
    expect((await readTable(json)).warnings).toEqual(['A roll of 3 has no row.']);
  });

  it.each([
    [file({ text: 'Wolves' }), 'Row 1: A row needs'],
    [file({ text: 'Wolves', range: [1, 3] }).slice(0, -9), 'cut short'],
    ['{"name": "Ash"}', 'not a Foundry roll table'],
  ])('refuses with the cause: %#', async (json, message) => {
    await expect(readTable(json)).rejects.toThrow(message);
  });
});

it.each([
  'd4,Encounter,Secret,Once\n1-3,A pilgrim,a spy,yes\n4,Crows,,no',
  'd4,Description,Notes (DM only),One-off\n1-3,A pilgrim,a spy,TRUE\n4,Crows,,FALSE',
  'ONCE ONLY;Roll;DM;Encounter\nx;1-3;a spy;A pilgrim\n;4;-;Crows',
  '| d4 | Who | GM notes | Once? |\n|--|--|--|--|\n| 1-3 | A pilgrim | a spy | 1 |\n| 4 | Crows | | 0 |',
])('keeps the DM’s column apart, and reads which rows come once: %s', async (text) => {
  expect((await readTable(text)).table.rows).toEqual([
    { from: 1, to: 3, text: 'A pilgrim', secret: 'a spy', once: true },
    { from: 4, to: 4, text: 'Crows' },
  ]);
});

it('reads a column headed Secret as the rows themselves, if there is no other', async () => {
  const { rows } = (await readTable('d2,Secret\n1,A tunnel\n2,A twin')).table;
  expect(rows.map(({ text }) => text)).toEqual(['A tunnel', 'A twin']);
});
