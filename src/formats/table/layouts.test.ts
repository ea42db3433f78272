import { describe, expect, it } from 'vitest';
import { noChoices } from '../sheet/column-map';
import { xlsxOf } from '../testing/files';
import { readTables } from './read';

const md = (...rows) => {
  const [head, ...body] = rows.map((row) => `| ${row} |`);
  return [head, head.replace(/[^|]+/g, '---'), ...body].join('\n');
};

/** Each table on a line: its name, its dice and its rows. */
async function told(source, choices?) {
  const { tables } = await readTables(source, 'File', choices);
  return tables.map(({ table: { name, formula, rows } }) => {
    const each = rows.map(
      ({ from, to, text, table }) => `${from}..${to} ${text}${table ? ` > ${table}` : ''}`,
    );
    return `${name} [${formula}] ${each.join('; ')}`;
  });
}

const warningsOf = async (source) => {
  const { tables, leftOut } = await readTables(source);
  return [...tables.flatMap(({ warnings }) => warnings), ...leftOut];
};

describe('one table, however it is kept', () => {
  const FEN = md('d4 | Encounter', '1-3 | Eels', '4 | A hag');
  it.each([
    ['under front matter', `---\ntags:\n  - fen\nlevel: 3\n---\n# Fen\n\n${FEN}\n^fen-table`],
    ['in a folded callout', `Prose.\n\n> [!tip]- Fen\n${FEN.replace(/^/gm, '> ')}`],
    ['in a nested callout', `> [!a] Vale\n> > [!b] Fen\n${FEN.replace(/^/gm, '> > ')}`],
    ['under a bold line', `# Vale\nProse.\n\n**Fen**\n${FEN}`],
    ['beside a comment', `## Fen\n%% 5 | Frogs %%\n${FEN}`],
    [
      'with Dice Roller',
      `## Fen\n${md('`dice: 1d4\\|noform` | Result', '1-3 | Eels', '4 | A hag')}`,
    ],
    ['with its rolls last', `## Fen (d4)\n${md('Beast | Odds', 'Eels | 1–3', 'A hag | 4')}`],
    ['with its rolls under Result', `## Fen\n${md('Result | What', '1-3 | Eels', '4 | A hag')}`],
    ['as a bold list under prose', '## Fen (d4)\nRoll at dusk.\n\n* **1–3.** Eels\n* **4.** A hag'],
    ['as a list in a callout', '> [!note] Fen\n> - 1-3: Eels\n> - 4: A hag'],
    ['with open ends', `## Fen\n${md('d4 | What', '≤3 | Eels', '4 or higher | A hag')}`],
    ['with bounds', 'Fen\nd4,What\n<4,Eels\n>3,A hag'],
    ['with lists of rolls', 'Fen\nd4 Encounter\n1, 2, 3 Eels\n4 A hag'],
    ['in two halves', 'Fen\nd4;Beast;d4;Beast\n1-3;Eels;4;A hag'],
    ['by weight', 'Fen\nWEIGHT\tMonster\n3\tEels\n1\tA hag'],
    ['by weight, with a total', 'Fen\nBeast,Weight\nEels,3\nA hag,1\nTotal,4'],
    ['by weights with fractions', 'Fen\nBeast;Frequency\nEels;1,5\nA hag;0,5'],
    ['a cell on each line', 'Fen\n1d4\nResult\n1-3\nEels\n4\nA\nhag'],
  ])('%s', async (_, source) => {
    expect(await told(source)).toEqual(['Fen [1d4] 1..3 Eels; 4..4 A hag']);
    expect(await warningsOf(source)).toEqual([]);
  });
});

it.each([
  ['percentages', '- 30% Eels\n- 70% Fog', '[1d100] 1..30 Eels; 31..100 Fog'],
  ['half percentages', 'What,%\nEels,12.5\nFog,87.5', '[1d200] 1..25 Eels; 26..200 Fog'],
  [
    'a result called Average',
    'What,Weight\nHot,1\nAverage,2\nCold,1\nTotal,4',
    '[1d4] 1..1 Hot; 2..3 Average; 4..4 Cold',
  ],
  ['a d10 from 0', 'd10,What\n0-4,Eels\n5-9,Fog', '[1d10 - 1] 0..4 Eels; 5..9 Fog'],
  ['a d88', 'd88,What\n11-48,Eels\n51-88,Fog', '[1d64] 1..32 Eels; 33..64 Fog'],
  ['a die of 66 sides', 'd66,What\n1-40,Eels\n41-66,Fog', '[1d66] 1..40 Eels; 41..66 Fog'],
  ['ranges below 0', '-2 to -1 Eels\n0-1 Fog', '[1d4 - 3] -2..-1 Eels; 0..1 Fog'],
  [
    'scattered rolls',
    'd4;What\n1, 3;Eels\n2 or 4;Fog',
    '[1d4] 1..1 Eels; 3..3 Eels; 2..2 Fog; 4..4 Fog',
  ],
  ['a list for two dice', '# File (2d2)\nEels\nFog\nRain', '[2d2] 2..2 Eels; 3..3 Fog; 4..4 Rain'],
  [
    'a wrapped line that opens with the next roll',
    '1-2 A man who wants\n3 gold pieces\n3-4 Fog over a half-\nsunk punt',
    '[1d4] 1..2 A man who wants 3 gold pieces; 3..4 Fog over a half-sunk punt',
  ],
])('keeps the odds of %s', async (_, source, table) => {
  expect(await told(source)).toEqual([`File ${table}`]);
});

it.each([
  ['Eels\nTreasure\nFog\nRain', 'File [1d4] 1..1 Eels; 2..2 Treasure; 3..3 Fog; 4..4 Rain'],
  ['- Eels\n- Fog\n- Monster\n- Rain', 'File [1d4] 1..1 Eels; 2..2 Fog; 3..3 Monster; 4..4 Rain'],
  ['Fen\nEncounter\nEels\nFog', 'Fen [1d2] 1..1 Eels; 2..2 Fog'],
])('tells a result from a heading in the list %j', async (source, table) => {
  expect(await told(source)).toEqual([table]);
});

describe('several tables', () => {
  const BOTH = ['Fen [1d2] 1..1 Eels; 2..2 Fog', 'Tor [1d2] 1..1 Goats; 2..2 Wind'];
  it.each([
    [
      'as lists under headings',
      '# Vale\nProse.\n## Fen\n1. Eels\n2. Fog\n## Tor\n1. Goats\n2. Wind',
    ],
    ['from a PDF', 'Fen\nd2 Encounter\n1 Eels\n2 Fog\nTor\nd2 Encounter\n1 Goats\n2 Wind'],
    [
      'one under another in a sheet',
      'Fen,\nd2,What\n1,Eels\n2,Fog\n,\nTor,\nd2,What\n1,Goats\n2,Wind',
    ],
  ])('%s', async (_, source) => expect(await told(source)).toEqual(BOTH));

  it.each([
    ['a column each', 'd2,Fen,Tor\n1,Eels,Goats\n2,Fog,Wind'],
    ['side by side', 'd2,Fen,,d2,Tor\n1,Eels,,1,Goats\n2,Fog,,2,Wind'],
    ['a column of rolls each', 'Beast,Fen,Tor\nEels,1,-\nFog,2,\nGoats,,1\nWind,—,2'],
  ])('%s', async (_, source) =>
    expect(await told(source)).toEqual(BOTH.map((it) => `File: ${it}`)),
  );

  it('are read from every sheet of a workbook, under names of their own', async () => {
    const sheet = (beast) => [
      ['d1', 'Encounter'],
      [1, beast],
    ];
    expect(await told(await xlsxOf(sheet('Eels'), sheet('Goats')))).toEqual([
      'File [1d1] 1..1 Eels',
      'File 2 [1d1] 1..1 Goats',
    ]);
  });

  it('are not made of a heading that a new page repeats', async () => {
    expect(await told('d8,What\n1-4,Eels\nd8,What\n5-8,Fog')).toHaveLength(1);
  });

  it('leave out, by name, what has no dice beside what has', async () => {
    const note = `## Fen\n1. Eels\n2. Fog\n## Snacks\n- Nuts\n- Tea\n## Folk\n${md('Name | Job', 'Ash | Cook', 'Bree | Spy')}`;
    expect(await warningsOf(note)).toEqual([
      '“Snacks” was left out. It has no dice and no ranges.',
      '“Folk” was left out. It has no dice and no ranges.',
    ]);
  });
});

describe('nothing is guessed in silence', () => {
  it.each([
    ['Eels\nFog', 'each line has the same chance'],
    ['What,Chance\nEels,20%\nFog,70%', 'add up to 90%'],
    ['d2,Fen,Tor\n1,Eels,Goats\n2,Fog,Wind', 'unclear what “Fen”, “Tor” hold'],
    ['d2,Encounter,CR\n1,Eels,1\n2,Hag,2', 'Columns left out: “CR”'],
    ['1-4 Eels\n5+ Fog', 'No dice are named'],
  ])('%j is warned of', async (source, warning) => {
    expect((await warningsOf(source)).join()).toContain(warning);
  });

  it.each([
    [md('101d6 | Encounter', '4 | Eels'), '101d6: One roll can have at most 100 dice.'],
    ['What,Weight\nEels,997\nFog,998', 'do not fit on a die'],
    ['What,Weight\nEels,3\nFog,often', 'Row 3: “often” is not a weight'],
  ])('%j is refused', async (source, message) => {
    await expect(readTables(source)).rejects.toThrow(message);
  });

  it('lets the DM say which column is which', async () => {
    const sheet = 'd2,Who,Wants\n1,Eels,Food\n2,A hag,Teeth';
    const choices = noChoices();
    await readTables(sheet, 'File', choices);
    expect(choices.maps).toMatchObject([
      { block: 0, unclear: true, fields: ['roll', 'own', 'own'] },
    ]);
    expect(await told(sheet, { chosen: { 0: ['roll', 'text', 'detail'] }, maps: [] })).toEqual([
      'File [1d2] 1..1 Eels – Food; 2..2 A hag – Teeth',
    ]);
  });
});

it.each([
  ['3 [[Beasts/Bog Hound|hounds]] near [[Vale#Mill]]', '3 hounds near Mill'],
  ['[[Vale#Mill]]', 'Mill > Mill'],
  ['Roll on [[Mill]].', 'Roll on Mill. > Mill'],
  ['`dice: [[Mill^rolls]]`', 'Mill > Mill'],
  ['[[/check dex 12]] or [[/damage 1d6 fire average]]', 'DC 12 dex check or 1d6 fire damage'],
  ['[[/save con 9]]{Hold on} or be &Reference[condition=poisoned]', 'Hold on or be poisoned'],
  ['[[/gmr 2d6[cold] # bite]] damage', '2d6 damage'],
  ['{@b {@dice 1d4|some} {@creature eel|X}}, {@dc 12}', '1d4 eel, DC 12'],
  ['{@table Mill|X}', 'Mill > Mill'],
])('reads the row %s', async (written, read) => {
  expect(await told(`d1\tEncounter\n1\t${written}`)).toEqual([`File [1d1] 1..1 ${read}`]);
});

it('reads both of the shapes that 5etools gives a table', async () => {
  const rows = [[{ type: 'cell', roll: { min: 1, max: 3 } }, 'Eels'], { row: [4, 'Fog'] }];
  const table = [
    { min: 1, max: 60, result: 'Goats' },
    { min: 61, max: 0, result: 'Wind' },
  ];
  const file = {
    table: [{ name: 'Fen', colLabels: ['{@dice d4}', 'Encounter'], rows }],
    encounter: [
      { name: 'Tor', tables: [{ minlvl: 1, maxlvl: 4, diceExpression: '1d100', table }] },
    ],
  };
  expect(await told(JSON.stringify(file))).toEqual([
    'Fen [1d4] 1..3 Eels; 4..4 Fog',
    'Tor, levels 1–4 [1d100] 1..60 Goats; 61..100 Wind',
  ]);
});
