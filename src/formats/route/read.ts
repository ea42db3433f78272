import { checked } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import type { DecimalMark } from '../../base/numbers';
import { listed } from '../../base/phrases';
import { attempt, Refusal, refuse } from '../../base/refusal';
import { legSchema, tidyMiles, type Leg } from '../../model/route/leg';
import { noChoices } from '../sheet/column-map';
import {
  columnsLeftOut,
  settleSheet,
  hasOneCell,
  headedRows,
  namesTotal,
  readYesOrNo,
  type HeadedRow,
  type Headed,
} from '../sheet/columns';
import { isBlank, cellKey, cellText, quoted, type Cell } from '../sheet/grid';
import { decimalMark } from '../sheet/numbers';
import { readGrids } from '../sheet/read';
import { at } from '../source/place';
import type { Source } from '../source/text';
import { readCountry, readLand, readMiles, readTerrain, readWay } from './cells';
import { findRoute, guessRoute, ROUTE_FIELDS, type RouteField } from './layout';

const USUAL = { terrain: 'easy', way: 'on foot', land: 'border' };

const ASSUMED = [
  ['terrain', 'There is no Terrain column, so every leg is easy.'],
  ['way', 'There is no Way column, so every leg is on foot.'],
  ['land', 'There is no Land column, so every leg is border land.'],
] as const;

/** Columns of a plan that only follow from the others. */
const WORKED_OUT = /days?$|^(factor|speed|dc|effectivemiles|rations|arrives?|arrival|date)$/;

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
export async function readRoute(source: Source, choices = noChoices()): Promise<RoutePreview> {
  const grids = await readGrids(source);
  const headed = findRoute(grids);
  const found = headed ?? guessRoute(grids);
  const sheet = found && settleSheet(found, ROUTE_FIELDS, choices, !headed);
  if (!sheet || (!headed && sheet.columns.miles === undefined))
    refuse('No row has the headings of a route: Leg, Miles, Terrain, Way and Land.');
  const { legs, warnings } = routeFrom(sheet);
  const read = Object.keys(sheet.columns).map((field) => ROUTE_FIELDS[field as RouteField]);
  const guessed =
    headed || choices.chosen[0]
      ? []
      : [`No headings are known, so the columns are read as ${listed(read)}.`];
  return { legs, warnings: [...guessed, ...warnings] };
}

function routeFrom(sheet: Headed<RouteField>): RoutePreview {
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
    if (namesTotal(labelOf(cells)))
      warnings.push(`Row ${number} is named like a total, but is read as a leg.`);
    if (/^\D*up ?(stream|river)\D*$/i.test(cellText(cells.way)))
      warnings.push(
        `Row ${number}: upstream is read as 5 miles a day. For more, write “upstream 8”.`,
      );
    for (const [field, usual] of Object.entries(USUAL) as [RouteField, string][]) {
      if (cells[field] === undefined || !isBlank(cells[field])) continue;
      warnings.push(`Row ${number}: ${ROUTE_FIELDS[field]} is empty, so it is ${usual}.`);
      delete cells[field];
    }
    const leg = at(`Row ${number}`, () =>
      readLeg({ ...cells, name: nameOf(cells) || `Leg ${index + 1}` }, mark),
    );
    return {
      ...leg,
      ...readGround(cells, (warning) => warnings.push(`Row ${number}: ${warning}`)),
    };
  });
  warnings.push(
    ...columnsLeftOut(
      {
        ...header,
        cells: header.cells.map((cell) => (WORKED_OUT.test(cellKey(cell)) ? '' : cell)),
      },
      columns,
    ),
  );
  if (legs.length === 0) refuse(`Row ${rows[0]?.number}: the leg has no miles.`);
  return { legs, warnings };
}

/** The cells under a heading such as `Distance (hexes)` are bare numbers, and would pass for miles. */
function refuseOtherUnit(
  heading: Cell | undefined,
  wanted: string,
  units: Record<string, RegExp>,
): void {
  const words = cellText(heading).replaceAll('_', ' ');
  for (const [unit, spelling] of Object.entries(units))
    if (spelling.test(words)) refuse(`give ${wanted}, not ${unit}.`);
}

function nameOf({ name, from, to }: HeadedRow<RouteField>['cells']): string {
  if (name || !(from || to)) return cellText(name);
  if (from && to) return `${cellText(from)} to ${cellText(to)}`;
  return to ? `To ${cellText(to)}` : `From ${cellText(from)}`;
}

/** What stands where a leg's name would, which may be “Total”. */
function labelOf({ name, from, to }: HeadedRow<RouteField>['cells']): Cell | undefined {
  return name || from || to;
}

function isTotal({ cells }: HeadedRow<RouteField>): boolean {
  return namesTotal(labelOf(cells)) && !cells.way && !cells.land;
}

/** Whether the last row holds the sum of the miles, and is called a total or is alone in having no name. */
function endsInSum(rows: readonly HeadedRow<RouteField>[], mark: DecimalMark): boolean {
  const legs = rows.map(({ cells }) => cells);
  const last = legs.pop();
  if (!last) return false;
  const bare = !labelOf(last) && legs.length > 1 && legs.every(labelOf);
  if (!bare && !namesTotal(labelOf(last))) return false;
  const milesIn = ({ miles = '' }: { miles?: Cell }): number => readMiles(miles, mark);
  const spare = attempt(() => legs.reduce((left, leg) => left - milesIn(leg), milesIn(last)));
  return typeof spare === 'number' && tidyMiles(spare) === 0;
}

/** Words with nothing beside them, such as a footnote. */
function isRemark(cells: HeadedRow<RouteField>['cells']): boolean {
  return hasOneCell(cells) && !/^\d/.test(cellText(cells.miles));
}

function readLeg(cells: HeadedRow<RouteField>['cells'], mark: DecimalMark): Leg {
  const {
    name,
    miles = '',
    terrain = USUAL.terrain,
    way = USUAL.way,
    land = USUAL.land,
    difficult,
  } = cells;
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

/** Sheets use these headings for other things too, such as a kingdom, so an odd cell only warns. */
function readGround(
  cells: HeadedRow<RouteField>['cells'],
  warn: (warning: string) => void,
): Pick<Leg, 'country' | 'water' | 'hot' | 'road'> {
  const ground: ReturnType<typeof readGround> = {};
  const country = readCountry(cells.country, warn);
  if (country) ground.country = country;
  if (!country && /\p{L}/u.test(cellText(cells.country)))
    warn(`${quoted(cells.country)} is no country that Waylog knows, and was left out.`);
  for (const field of ['water', 'hot', 'road'] as const) {
    const yes = attempt(() => readYesOrNo(cells[field]));
    if (yes instanceof Refusal) warn(`${ROUTE_FIELDS[field]} was left out. ${yes.message}`);
    else if (yes) ground[field] = true;
  }
  return ground;
}
