import writeXlsxFile, { type CellObject, type Feature, type Row } from 'write-excel-file/universal';
import { landName, LANDS, TERRAINS, totalMiles, WAYS, type Leg } from '../../model/route/leg';
import { effectiveMiles, exactDays, totalDays, wholeDays } from '../../rules/long/state/length';

const HEADINGS = [
  ...['Leg', 'Miles', 'Terrain', 'Way', 'Land', 'Difficult'],
  ...['Factor', 'Miles a day', 'DC', 'Effective miles', 'Exact days', 'Running days', 'Days'],
  ...['Country', 'Fresh water', 'Hot', 'Road'],
];
const WIDTHS = [32, 9, 12, 19, 10, 10, 9, 12, 7, 16, 12, 14, 8, 12, 12, 6, 6];
const FIRST_LEG_ROW = 3;
const HEADING_STYLE = { fontWeight: 'bold', backgroundColor: '#EFE6D2' } as const;

/** Upstream is named at each of its speeds, so that a leg read back is still a river to turn round. */
const NAMED_SPEEDS = WAYS.flatMap((way) =>
  Array.from({ length: 'fastest' in way ? way.fastest - way.speed + 1 : 1 }, (_, more) => ({
    id: way.id,
    name: more > 0 ? `${way.name} ${way.speed + more}` : way.name,
    speed: way.speed + more,
  })),
);

/** A formula, and what it comes to today. */
type Sum = CellObject & { result: number };

function sum(formula: string, result: number, format?: string): Sum {
  return { type: 'Formula', value: formula, result, format };
}

/** The plan as an xlsx whose days follow from its miles by formulas. `readRoute` reads it back. */
export async function writePlan(name: string, legs: readonly Leg[]): Promise<Blob> {
  const days = wholeDays(legs);
  let running = 0;
  const plan: Row[] = [
    [{ value: name, fontWeight: 'bold', fontSize: 14 }],
    HEADINGS.map((value) => ({ value, ...HEADING_STYLE })),
    ...legs.map((leg, index) =>
      legRow(leg, FIRST_LEG_ROW + index, (running += exactDays(leg)), days[index]!),
    ),
    totalRow(legs, running, totalDays(days)),
  ];
  const sheets = [
    { sheet: 'Plan', data: plan, columns: WIDTHS.map((width) => ({ width })), stickyRowsCount: 2 },
    {
      sheet: 'Rules',
      data: rulesRows(),
      columns: [14, 8, 4, 19, 12, 4, 12, 6].map((width) => ({ width })),
    },
  ];
  return writeXlsxFile(sheets, { features: [withResults(plan)] }).toBlob();
}

function legRow(leg: Leg, row: number, running: number, days: number): Row {
  const lookUp = (column: string, table: string): string =>
    `IF(ISNUMBER(${column}${row}),${column}${row},VLOOKUP(${column}${row},Rules!${table},2,0))`;
  // The running sum starts at the heading, so that it outlives the deletion of any leg.
  const heading = FIRST_LEG_ROW - 1;
  const wayId = leg.way ?? WAYS.find(({ speed }) => speed === leg.speed)?.id;
  const way = NAMED_SPEEDS.find(({ id, speed }) => id === wayId && speed === leg.speed);
  return [
    leg.name,
    leg.miles,
    TERRAINS.find(({ factor }) => factor === leg.factor)?.name ?? leg.factor,
    way?.name ?? leg.speed,
    landName(leg.dc) ?? leg.dc,
    leg.difficult ? 'yes' : null,
    sum(lookUp('C', 'A:B'), leg.factor),
    sum(lookUp('D', 'D:E'), leg.speed),
    sum(lookUp('E', 'G:H'), leg.dc),
    sum(`B${row}*G${row}`, effectiveMiles(leg)),
    sum(`J${row}/H${row}`, exactDays(leg), '0.00'),
    sum(`SUM(K$${heading}:K${row})`, running, '0.00'),
    // ROUND keeps three thirds of a day from tipping over into a second day.
    sum(`ROUNDUP(ROUND(L${row},9),0)-ROUNDUP(ROUND(L${row}-K${row},9),0)`, days),
    leg.country ?? null,
    leg.water ? 'yes' : null,
    leg.hot ? 'yes' : null,
    leg.road ? 'yes' : null,
  ];
}

function totalRow(legs: readonly Leg[], exact: number, days: number): Row {
  const total = (column: string, result: number, format?: string): Sum =>
    sum(
      `SUM(${column}${FIRST_LEG_ROW - 1}:${column}${FIRST_LEG_ROW + legs.length - 1})`,
      result,
      format,
    );
  const effective = legs.reduce((miles, leg) => miles + effectiveMiles(leg), 0);
  const cells = [
    { value: 'Total' },
    total('B', totalMiles(legs)),
    ...Array.from({ length: 7 }, () => ({})),
    total('J', effective),
    total('K', exact, '0.00'),
    {},
    total('M', days),
  ];
  return cells.map((cell) => ({ ...cell, fontWeight: 'bold', topBorderStyle: 'thin' }));
}

function rulesRows(): Row[] {
  const headings = ['Terrain', 'Factor', null, 'Way', 'Miles a day', null, 'Land', 'DC'];
  return [
    headings.map((value) => (value ? { value, ...HEADING_STYLE } : null)),
    ...NAMED_SPEEDS.map(({ name, speed }, index) => {
      const [terrain, land] = [TERRAINS[index], LANDS[index]];
      return [terrain?.name, terrain?.factor, null, name, speed, null, land?.name, land?.dc];
    }),
  ];
}

/** The library writes formulas bare, and previews and protected views would show them as blanks. */
function withResults(plan: readonly Row[]): Feature<Blob> {
  const results = plan
    .flat()
    .filter((cell): cell is Sum => cell instanceof Object && 'result' in cell);
  const transform = (xml: string): string => {
    let next = 0;
    return xml.replaceAll('</f>', () => `</f><v>${results[next++]?.result}</v>`);
  };
  return { files: { transform: { 'xl/worksheets/sheet{id}.xml': { transform } } } };
}
