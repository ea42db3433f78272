import { z } from 'zod';
import { refuse } from '../../base/refusal';
import type { Month } from '../../model/calendar/calendar';
import { frameOf, type ParsedCalendar } from './frame';
import { count, label, leftOut, listOf, needed, number, orElse, whole } from './loose';

const names = orElse(listOf(label), []);
const many = whole.pipe(z.int().min(0).max(1000)).nullish();

/** Numbers keyed by name or by index. */
const lookup = z
  .union([z.array(z.unknown()), z.record(z.string(), z.unknown())])
  .transform(
    (values) => new Map(Object.entries(values).map(([key, value]) => [key.trim(), value])),
  );

const fileSchema = z.object({
  name: label,
  year: orElse(whole, 1),
  year_len: orElse(whole, 0),
  first_day: orElse(whole, 0),
  n_months: many,
  months: names,
  month_len: lookup,
  week_len: many,
  weekdays: names,
  n_moons: many,
  moons: names,
  lunar_cyc: lookup.nullish(),
  lunar_shf: lookup.nullish(),
  notes: count,
});

/** The stated count rules: names may be missing, or left over from a longer list. */
function namesUpTo(names: string[], length: number | null | undefined): string[] {
  return Array.from({ length: length ?? names.length }, (_, index) => names[index] ?? '');
}

function valueFor(
  values: Map<string, unknown> | null | undefined,
  name: string,
  index: number,
): number | undefined {
  return number.safeParse(values?.get(name) ?? values?.get(String(index))).data;
}

export function readDonjon(json: unknown, warnings: string[]): ParsedCalendar {
  const file = needed(fileSchema, json);
  const months = namesUpTo(file.months, file.n_months).map((name, index): Month => {
    const days =
      valueFor(file.month_len, name, index) ??
      refuse(`It gives no length for ${name || `month ${index + 1}`}.`);
    return { name, kind: 'month', days, leaps: [] };
  });
  const length = months.reduce((sum, { days }) => sum + days, 0);
  if (file.year_len && file.year_len !== length)
    warnings.push(
      `The file gives the year ${file.year_len} days, but its months add up to ${length}. The months are used.`,
    );

  const origin = { year: file.year, weekday: file.first_day };
  const weekdays = namesUpTo(file.weekdays, file.week_len);
  const frame = frameOf(
    { name: file.name, yearZero: true, months, weekdays, origin, weekRestarts: false },
    warnings,
  );
  const moons = namesUpTo(file.moons, file.n_moons).map((name, index) => ({
    name,
    cycle: valueFor(file.lunar_cyc, name, index) ?? NaN,
    // It counts days from year 0, and starts the count of each year at its first weekday.
    newOn: (valueFor(file.lunar_shf, name, index) ?? 0) - file.year * length - file.first_day,
  }));
  if (moons.length > 0)
    warnings.push(
      'donjon does not document how it shifts its moons. Check each one’s next new moon.',
    );

  warnings.push(
    'A donjon file has no current day, so the first of its year is offered.',
    ...leftOut({ Notes: file.notes }),
  );
  return { frame, today: { year: file.year, month: 0, day: 1 }, moons, seasons: [] };
}
