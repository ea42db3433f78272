import { refuse } from '../base/refusal';
import type { Season } from '../model/calendar/calendar';
import { dayOf, locate } from '../model/calendar/dates';
import { moonsOn, seasonOn, weekdayOn } from '../model/calendar/reckoning';
import { findDice } from '../model/dice/prose';
import type { Rulebook } from '../model/rulebook/rulebook';
import type { Table } from '../model/tables/table';
import { isCalendarFile, readCalendar } from './calendar/read';
import { isKey } from './hex-key/layout';
import { readKey, type KeyPreview } from './hex-key/read';
import { isActor } from './party/actor';
import { isBeyondCharacter } from './party/beyond';
import { findParty } from './party/cells';
import { readParty, type PartyPreview } from './party/read';
import { findRoute, guessRoute } from './route/layout';
import { readRoute, type RoutePreview } from './route/read';
import { isRulebookFile, looksLikeRulebook, readRulebook } from './rulebook/read';
import { readGrids } from './sheet/read';
import { looksLikeJson, readJson } from './source/json';
import type { Source } from './source/text';
import type { TablePreview } from './table/draft';
import { isRollHeading } from './table/fields';
import { fiveEToolsGrids } from './table/five-e-tools';
import { isFoundryTable } from './table/foundry';
import { readTables } from './table/read';

interface CalendarReport {
  name: string;
  date: { year: number; month: string; day: number; weekday: string | null };
  season: Season;
  moons: { name: string; phase: string }[];
  warnings: string[];
}

interface TableReport extends Table {
  /** `dice` are those in a row's text that play would roll. */
  rows: (Table['rows'][number] & { dice: string[] })[];
  warnings: string[];
}

export type Inspection =
  | ({ kind: 'calendar' } & CalendarReport)
  | ({ kind: 'house-rules' } & Rulebook)
  | ({ kind: 'party' } & PartyPreview)
  | ({ kind: 'route' } & RoutePreview)
  | ({ kind: 'hex-key' } & KeyPreview)
  | ({ kind: 'table' } & TableReport)
  | { kind: 'tables'; tables: TableReport[]; warnings: string[] };

/** What importing the source would read. A calendar shows the date `days` after its today. */
export async function inspect(source: Source, days = 0): Promise<Inspection> {
  const kind = await kindOf(source);
  switch (kind) {
    case 'calendar':
      return { kind, ...calendarReport(readJson(source), days) };
    case 'house-rules':
      return { kind, ...readRulebook(source) };
    case 'party':
      return { kind, ...(await readParty(source)) };
    case 'hex-key':
      return { kind, ...(await readKey(source)) };
    case 'route':
      return { kind, ...(await readRoute(source)) };
    case 'table': {
      const { tables, leftOut } = await readTables(source);
      const [first, ...others] = tables.map(tableReport) as [TableReport];
      return others.length > 0
        ? { kind: 'tables', tables: [first, ...others], warnings: leftOut }
        : { kind, ...first, warnings: [...first.warnings, ...leftOut] };
    }
  }
}

async function kindOf(source: Source): Promise<Exclude<Inspection['kind'], 'tables'>> {
  if (looksLikeRulebook(source)) return 'house-rules';
  if (looksLikeJson(source)) {
    const json = readJson(source);
    if (isRulebookFile(json)) return 'house-rules';
    if (isCalendarFile(json)) return 'calendar';
    if ([json].flat().some(isFoundryTable) || fiveEToolsGrids(json).length > 0) return 'table';
    if ([json].flat().some((each) => isActor(each) || isBeyondCharacter(each))) return 'party';
    refuse(
      'This JSON file is not a calendar, a character, a roll table or a rulebook that Waylog can read.',
    );
  }
  const grids = await readGrids(source);
  const route = findRoute(grids);
  // A party's sheet may well have Name, Speed and DC columns, but it has no Miles.
  if (route?.columns.miles !== undefined) return 'route';
  if (isKey(grids)) return 'hex-key';
  const headings = findParty(grids)?.header.cells;
  if (headings) return headings.some(isRollHeading) ? 'table' : 'party';
  // Without headings, only words such as “on foot” or “miles” show a route.
  return route || guessRoute(grids)?.inWords ? 'route' : 'table';
}

function calendarReport(json: unknown, days: number): CalendarReport {
  const { calendar, today, warnings } = readCalendar(json);
  const day = dayOf(calendar, today) + days;
  const { year, span } = locate(calendar, day);
  const reckoning = { calendar, shift: 0 };
  const weekday = weekdayOn(reckoning, day);
  const date = { year, month: span.month.name, day: day - span.first + 1, weekday };
  const moons = moonsOn(reckoning, day).map(({ name, phase }) => ({ name, phase }));
  return { name: calendar.name, date, season: seasonOn(reckoning, day), moons, warnings };
}

function tableReport({ table, warnings }: TablePreview): TableReport {
  const rows = table.rows.map((row) => ({
    ...row,
    dice: findDice(row.text).map(({ written }) => written),
  }));
  return { ...table, rows, warnings };
}
