import { checked } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import { attempt, refuse } from '../../base/refusal';
import { legSchema, tidyMiles, type Leg } from '../../model/route/leg';
import {
  findHeader,
  hasOneCell,
  headedRows,
  namesTotal,
  readYesOrNo,
  type HeadedRow,
  type Headed,
} from '../sheet/columns';
import { cellKey, cellText, type Cell, type Grid } from '../sheet/grid';
import { decimalMark, type DecimalMark } from '../sheet/numbers';
import { readGrids } from '../sheet/read';
import { at } from '../source/place';
import type { Source } from '../source/text';
import { readLand, readMiles, readTerrain, readWay } from './cells';

const HEADINGS = {
  name: ['leg', 'legs', 'legname', 'name', 'stage'],
  miles: ['miles', 'distance', 'mi', 'mile'],
  terrain: ['terrain', 'terrainfactor', 'factor'],
  way: ['way', 'wayoftravelling', 'speed', 'milesaday', 'milesperday'],
  land: ['land', 'lands', 'landdc', 'dc'],
  difficult: ['difficult', 'difficultterrain'],
};
type Field = keyof typeof HEADINGS;

const ASSUMED = [
  ['terrain', 'There is no Terrain column, so every leg is easy.'],
  ['way', 'There is no Way column, so every leg is on foot.'],
  ['land', 'There is no Land column, so every leg is border land.'],
] as const;

const OTHER_UNITS = {
  kilometres: /\b(kms?|kph)\b|kilomet/i,
  leagues: /league/i,
  hexes: /\bhex/i,
  feet: /\b(ft|feet)\b/i,
  hours: /\b(mph|hrs?|hours?)\b/i,
};

export interface RoutePreview {
  legs: Leg[];
  warnings: string[];
}

/** Reads legs from CSV, xlsx, a Markdown table or pasted cells. */
export async function readRoute(source: Source): Promise<RoutePreview> {
  const sheet = findRoute(await readGrids(source));
  if (!sheet) refuse('No row has the headings of a route: Leg, Miles, Terrain, Way and Land.');
  return routeFrom(sheet);
}

export function findRoute(grids: readonly Grid[]): Headed<Field> | null {
  return findHeader(grids, HEADINGS, (columns) => {
    const count = Object.keys(columns).length;
    return count > 2 || (count === 2 && 'miles' in columns);
  });
}

function routeFrom(sheet: Headed<Field>): RoutePreview {
  const { header, columns, grid } = sheet;
  if (columns.miles === undefined) refuse(`Row ${header.number}: there is no Miles heading.`);
  at(`Row ${header.number}`, () => {
    refuseOtherUnit(header.cells[columns.miles ?? -1], 'distances in miles', {
      ...OTHER_UNITS,
      days: /\bdays\b/i,
    });
    refuseOtherUnit(header.cells[columns.way ?? -1], 'speeds in miles a day', OTHER_UNITS);
  });

  const rows = headedRows(sheet).filter((row) => !isTotal(row));
  if (rows.length === 0) refuse(`There are no legs under the headings in row ${header.number}.`);
  if (rows.length > LIMITS.legs) refuse(`A route can have at most ${LIMITS.legs} legs.`);

  const warnings: string[] = ASSUMED.filter(([field]) => !(field in columns)).map(
    ([, text]) => text,
  );
  const mark = decimalMark(grid);
  if (endsInSum(rows, mark))
    warnings.push(`Row ${rows.pop()?.number} looks like a total, and was left out.`);
  const legs = rows.flatMap(({ number, cells }, index) => {
    if (isRemark(cells)) {
      warnings.push(`Row ${number} has no miles, and was left out.`);
      return [];
    }
    if (namesTotal(cells.name))
      warnings.push(`Row ${number} is named like a total, but is read as a leg.`);
    if (/^\D*up ?(stream|river)\D*$/i.test(cellText(cells.way)))
      warnings.push(
        `Row ${number}: upstream is read as 5 miles a day. For more, write “upstream 8”.`,
      );
    return at(`Row ${number}`, () =>
      readLeg({ ...cells, name: cells.name || `Leg ${index + 1}` }, mark),
    );
  });
  if (legs.length === 0) refuse(`Row ${rows[0]?.number}: the leg has no miles.`);
  return { legs, warnings };
}

/** The cells under a heading such as `Distance (hexes)` are bare numbers, and would pass for miles. */
function refuseOtherUnit(
  heading: Cell | undefined,
  wanted: string,
  units: Record<string, RegExp>,
): void {
  for (const [unit, spelling] of Object.entries(units))
    if (spelling.test(cellText(heading))) refuse(`give ${wanted}, not ${unit}.`);
}

function isTotal({ cells }: HeadedRow<Field>): boolean {
  return namesTotal(cells.name) && !cells.way && !cells.land;
}

/** Whether the last row holds the sum of the miles, and is called a total or is alone in having no name. */
function endsInSum(rows: readonly HeadedRow<Field>[], mark: DecimalMark): boolean {
  const legs = rows.map(({ cells }) => cells);
  const last = legs.pop();
  if (!last) return false;
  const bare = !last.name && legs.length > 1 && legs.every(({ name }) => name);
  if (!bare && !namesTotal(last.name)) return false;
  const milesIn = ({ miles = '' }: { miles?: Cell }): number => readMiles(miles, mark);
  const spare = attempt(() => legs.reduce((left, leg) => left - milesIn(leg), milesIn(last)));
  return typeof spare === 'number' && tidyMiles(spare) === 0;
}

/** Words with nothing beside them, such as a footnote. */
function isRemark(cells: HeadedRow<Field>['cells']): boolean {
  return hasOneCell(cells) && !/^\d/.test(cellText(cells.miles));
}

function readLeg(cells: HeadedRow<Field>['cells'], mark: DecimalMark): Leg {
  const { name, miles = '', terrain = 'easy', way = 'on foot', land = 'border', difficult } = cells;
  const isDifficult = cellKey(terrain) === 'difficult';
  return checked(legSchema, {
    name: cellText(name),
    miles: readMiles(miles, mark),
    factor: readTerrain(isDifficult ? 'hard' : terrain, mark),
    ...readWay(way, mark),
    dc: readLand(land, mark),
    difficult: isDifficult || at('Difficult', () => readYesOrNo(difficult)),
  });
}
