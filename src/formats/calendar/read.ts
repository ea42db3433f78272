import { z } from 'zod';
import { checked } from '../../base/fields';
import { attempt, Refusal, refuse } from '../../base/refusal';
import { calendarSchema, type Calendar, type CalendarDate } from '../../model/calendar/calendar';
import { readCalendaria } from './calendaria';
import { readCalendarium } from './calendarium';
import { readDonjon } from './donjon';
import { readFantasyCalendar } from './fantasy-calendar';
import { usableMoons } from './frame';
import { count, label, leftOut } from './loose';
import { mapSeasons, type MappedSeason } from './seasons';
import { readSeasonsAndStars } from './seasons-and-stars';
import { readSimpleCalendar } from './simple-calendar';

const TOOLS = [
  { source: 'Fantasy-Calendar', marks: ['static_data'], read: readFantasyCalendar },
  { source: 'Calendarium', marks: ['static'], read: readCalendarium },
  { source: 'donjon', marks: ['month_len', 'year_len'], read: readDonjon },
  { source: 'Calendaria', marks: ['leapYearConfig', 'years'], read: readCalendaria },
  { source: 'Seasons & Stars', marks: ['translations', 'intercalary'], read: readSeasonsAndStars },
  { source: 'Simple Calendar', marks: ['currentDate', 'leapYear'], read: readSimpleCalendar },
];

export interface CalendarImport {
  /** The tool that wrote the file. */
  source: string;
  calendar: Calendar;
  today: CalendarDate;
  /** The file's seasons, in the order of the calendar's. */
  seasons: MappedSeason[];
  /** Everything that was not understood, left out or changed. */
  warnings: string[];
}

/** A calendar comes bare, or in one of these wrappings. */
const wrappedSchema = z.union([
  z.object({ calendars: z.array(z.unknown()) }).transform(({ calendars }) => calendars),
  z.object({ calendar: z.looseObject({}) }).transform(({ calendar }) => [calendar]),
  z.array(z.unknown()),
]);

/** A Simple Calendar export keeps its notes beside the calendars, in a list for each. */
const notesSchema = z.object({
  notes: z.record(z.string(), count),
  calendars: z.array(z.unknown()),
});

function calendarsIn(json: unknown): { json: object; tool: (typeof TOOLS)[number] }[] {
  return (wrappedSchema.safeParse(json).data ?? [json]).flatMap((item) => {
    if (typeof item !== 'object' || item === null) return [];
    const tool = TOOLS.find(({ marks }) => marks.some((mark) => mark in item));
    return tool ? { json: item, tool } : [];
  });
}

export function isCalendarFile(json: unknown): boolean {
  return calendarsIn(json).length > 0;
}

export function calendarNames(json: unknown): string[] {
  return calendarsIn(json).map(
    (one, index) =>
      ('name' in one.json && label.safeParse(one.json.name).data) || `Calendar ${index + 1}`,
  );
}

/** Reads the calendar of a parsed file; `choice` picks one where the file holds several. */
export function readCalendar(json: unknown, choice = 0): CalendarImport {
  const all = calendarsIn(json);
  const chosen =
    all[choice] ??
    refuse(
      'This file holds no calendar from Fantasy-Calendar, Simple Calendar, Calendarium, Calendaria, Seasons & Stars or donjon.',
    );
  const { source, read } = chosen.tool;
  const warnings: string[] = [];
  const reading = attempt(() => read(chosen.json, warnings));
  if (reading instanceof Refusal) refuse(`This ${source} file cannot be used. ${reading.message}`);

  const { frame, today } = reading;
  const seasons = mapSeasons(frame, today.year, reading.seasons, warnings);
  const calendar = checked(calendarSchema, {
    ...frame,
    moons: usableMoons(reading.moons, warnings),
    seasons,
  });
  const notes = Object.values(notesSchema.safeParse(json).data?.notes ?? {});
  warnings.push(...leftOut({ Notes: notes.reduce((sum, many) => sum + many, 0) }));
  if (all.length > 1)
    warnings.push(`The file holds ${all.length} calendars; only ${calendar.name} is read.`);
  return { source, calendar, today, seasons, warnings: [...new Set(warnings)] };
}
