import { refuse } from '../base/refusal';
import { dayOf, locate } from '../model/calendar/dates';
import { weekdayOn } from '../model/calendar/reckoning';
import type { Table } from '../model/tables/table';
import { isCalendarFile, readCalendar } from './calendar/read';
import { isActor } from './party/actor';
import { findParty } from './party/cells';
import { readParty, type PartyPreview } from './party/read';
import { findRoute, readRoute, type RoutePreview } from './route/read';
import { readGrids } from './sheet/read';
import { looksLikeJson, readJson } from './source/json';
import type { Source } from './source/text';
import { isFoundryTable } from './table/foundry';
import { isRollHeading } from './table/layout';
import { readTable } from './table/read';

interface CalendarReport {
  name: string;
  date: { year: number; month: string; day: number; weekday: string | null };
  warnings: string[];
}

export type Inspection =
  | ({ kind: 'calendar' } & CalendarReport)
  | ({ kind: 'party' } & PartyPreview)
  | ({ kind: 'route' } & RoutePreview)
  | ({ kind: 'table'; warnings: string[] } & Table);

/** What importing the source would read. A calendar shows the date `days` after its today. */
export async function inspect(source: Source, days = 0): Promise<Inspection> {
  const kind = await kindOf(source);
  switch (kind) {
    case 'calendar':
      return { kind, ...calendarReport(readJson(source), days) };
    case 'party':
      return { kind, ...(await readParty(source)) };
    case 'route':
      return { kind, ...(await readRoute(source)) };
    case 'table': {
      const { table, warnings } = await readTable(source);
      return { kind, ...table, warnings };
    }
  }
}

async function kindOf(source: Source): Promise<Inspection['kind']> {
  if (looksLikeJson(source)) {
    const json = readJson(source);
    if (isCalendarFile(json)) return 'calendar';
    if (isFoundryTable(json)) return 'table';
    if ([json].flat().some(isActor)) return 'party';
    refuse('This JSON file is not a calendar, a Foundry dnd5e actor or a Foundry roll table.');
  }
  const grids = await readGrids(source);
  const route = findRoute(grids);
  // A party's sheet may well have Name, Speed and DC columns, but it has no Miles.
  if (route?.columns.miles !== undefined) return 'route';
  const headings = findParty(grids)?.header.cells;
  if (headings) return headings.some(isRollHeading) ? 'table' : 'party';
  return route ? 'route' : 'table';
}

function calendarReport(json: unknown, days: number): CalendarReport {
  const { calendar, today, warnings } = readCalendar(json);
  const day = dayOf(calendar, today) + days;
  const { year, span } = locate(calendar, day);
  const weekday = weekdayOn({ calendar, shift: 0 }, day);
  const date = { year, month: span.month.name, day: day - span.first + 1, weekday };
  return { name: calendar.name, date, warnings };
}
