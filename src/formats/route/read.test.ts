import { describe, expect, it } from 'vitest';
import { bytesOf, xlsxOf } from '../testing/files';
import { readRoute } from './read';

const HEAD = 'Leg,Miles,Terrain,Way,Land\n';
const LEGS = [
  { name: 'Fen, east', miles: 1200, factor: 1.5, speed: 20, dc: 10 },
  { name: 'Mürren', miles: 12.5, factor: 0.5, speed: 8, dc: 15 },
];

describe('a route sheet as people save it', () => {
  it.each([
    [
      'names',
      `${HEAD}"Fen, east",1200,moderate,on foot,border\nMürren,12.5,very easy,upstream 8,wild`,
    ],
    ['numbers', `${HEAD}"Fen, east","1,200",1.5,20,10\nMürren,12.5,.5,8,15\n`],
    [
      'semicolons',
      '\ufeffsep=;\r\nTo the sea, again\r\n\r\nLEG;MILES;TERRAIN;WAY;LAND\r\nFen, east;1.200;1,5;20;10\r\n;;;;\r\nMürren;12,5;0,5;8;15',
    ],
    [
      'units',
      'Leg\tMiles (mi)\tTerrain\tWay\tLand\nFen, east\t1 200 mi\tx1.5\t20 mi/day\tDC 10\nMürren\t12½ miles\tVery Easy (×1/2)\tRiver, upstream (8)\tWild lands',
    ],
    [
      'columns that are worked out, and a total',
      ';Land;Days;Way;Terrain;Miles;Leg\n;10;90;Foot;1.5x;1200;Fen, east\n;15;;8;0.5;12.5;Mürren\n;;;;;1212.5;Total',
    ],
    [
      'Markdown',
      '|Leg|Miles|Terrain|Way|Land|\n|-|-|-|-|-|\n|Fen, east|1200|1.5|20|10|\n|*Mürren*|12.5|0.5|8|15|',
    ],
  ])('reads %s', async (_, text) => {
    expect(await readRoute(bytesOf(text))).toMatchObject({ legs: LEGS, warnings: [] });
  });

  it('finds the route on any sheet of a workbook', async () => {
    const rows = LEGS.map((leg) => Object.values(leg));
    const file = await xlsxOf([['Notes']], [['Trip'], [], HEAD.trim().split(','), ...rows]);
    expect((await readRoute(file)).legs).toMatchObject(LEGS);
  });

  it.each(['Total miles', 'Trip total', 'Total distance:', ''])(
    'does not take a sum named “%s” for a leg',
    async (name) => {
      const { legs, warnings } = await readRoute(`Leg,Miles\nFen,5\nTotal Eclipse,7\n${name},12`);
      expect(legs.map(({ miles }) => miles)).toEqual([5, 7]);
      expect(warnings.includes('Row 4 looks like a total, and was left out.')).toBe(name === '');
    },
  );

  it.each(['Total', ''])('leaves out a row named “%s” that sums every column', async (name) => {
    expect(
      await readRoute(`${HEAD}Fen,5,1,20,10\nMoor,7,2,20,15\n${name},12,3,40,25`),
    ).toMatchObject({
      legs: [{ name: 'Fen' }, { name: 'Moor' }],
      warnings: ['Row 4 looks like a total, and was left out.'],
    });
  });

  it('points out a whole leg that is named like a total', async () => {
    expect(await readRoute(`${HEAD}Fen,5,1,20,10\nTotal,7,2,20,15`)).toMatchObject({
      legs: [{ name: 'Fen' }, { name: 'Total' }],
      warnings: ['Row 3 is named like a total, but is read as a leg.'],
    });
  });

  it('keeps a last leg with no name, if it is not the sum of the others', async () => {
    expect((await readRoute('Leg,Miles\nFen,5\nMoor,7\n,9')).legs).toHaveLength(3);
    expect((await readRoute('Leg,Miles\n,5\n,5\n,10')).legs).toHaveLength(3);
  });

  it('says what it assumed', async () => {
    expect(await readRoute('Miles,Way,Difficult\n30,upstream,yes\nDrawn from memory')).toEqual({
      legs: [
        { name: 'Leg 1', miles: 30, factor: 1, speed: 5, way: 'upstream', dc: 10, difficult: true },
      ],
      warnings: [
        expect.stringContaining('no Terrain column'),
        expect.stringContaining('no Land column'),
        expect.stringContaining('Row 2: upstream is read as 5'),
        'Row 3 has no miles, and was left out.',
      ],
    });
  });

  it.each([
    [`${HEAD}\nFen,120 km,easy,20,10`, 'Row 3: Miles is “120 km”'],
    [`${HEAD}Fen,10-12,easy,20,10`, 'Row 2: Miles is “10-12”'],
    [`${HEAD}Fen,-5,easy,20,10`, 'Row 2: Miles must be a number from'],
    [`${HEAD}Fen,,easy,20,10`, 'Row 2: Miles is empty'],
    [`${HEAD}Fen,5,swampy,20,10`, 'Row 2: Terrain is “swampy”'],
    [`${HEAD}Fen,5,easy,river,10`, 'Row 2: Way is “river”'],
    [`${HEAD}Fen,5,easy,0,10`, 'Row 2: Miles a day must be'],
    [`${HEAD}Fen,12,5,1,20,10`, 'Row 2 has more cells than headings'],
    ['Leg;Miles\nFen;1,200', 'Row 2: “1,200” can be read in two ways. Write 1200 or 1,2000.'],
    ['Leg,Distance (km)\nFen,5', 'not kilometres'],
    ['Leg,Distance (hexes)\nFen,5', 'give distances in miles, not hexes'],
    ['Leg,Distance (leagues)\nFen,5', 'not leagues'],
    ['Leg,Distance (days)\nFen,5', 'not days'],
    ['Leg,Miles,Speed (km/day)\nFen,5,30', 'give speeds in miles a day, not kilometres'],
    ['Leg,Miles,Speed (ft)\nFen,5,30', 'not feet'],
    ['Leg,Miles,Speed (mph)\nFen,5,3', 'not hours'],
    ['Leg,Miles,Miles\nFen,5,6', 'two columns are headed “Miles”'],
    ['Leg,Terrain,Way\nFen,1,20', 'no Miles heading'],
    ['Fen,wet\nMoor,dry', 'No row has the headings'],
    [HEAD, 'no legs'],
    [HEAD + 'Fen,5,1,20,10\n'.repeat(201), 'at most 200 legs'],
  ])('refuses with the row and the cause: %#', async (text, message) => {
    await expect(readRoute(text)).rejects.toThrow(message);
  });
});
