import fc from 'fast-check';
import { expect, it } from 'vitest';
import { monthGrid } from './grid';
import { dayOfIso } from './iso';
import { GREGORIAN, WAYFARERS } from './presets';
import { reckoningFor, weekdayOn } from './reckoning';
import { anyCalendar } from './testing/arbitrary';

const drawn = ({ rows }) =>
  rows.map((row) =>
    row.kind === 'week' ? row.cells.map((cell) => cell?.label ?? '.').join(' ') : row.label,
  );

it('lays a month out under its weekdays', () => {
  const grid = monthGrid({ calendar: GREGORIAN, shift: 0 }, dayOfIso('2024-02-10'));
  expect(grid.title).toBe('February 2024');
  expect([drawn(grid)[0], drawn(grid).at(-1)]).toEqual(['. . . 1 2 3 4', '26 27 28 29 . . .']);
});

it('shows festivals with the month before them', () => {
  const grid = monthGrid(reckoningFor(WAYFARERS, { year: 412, month: 5, day: 1 }, 0), 0);
  expect(grid).toMatchObject({ title: 'Larkrise 412 AW', first: -31, last: 0 });
  expect(drawn(grid).slice(-3)).toEqual(['25 26 27 28 29 30', 'Longlight', 'Strangers’ Day']);
});

it('shows every day once, in order, under its own weekday', () => {
  fc.assert(
    fc.property(anyCalendar, fc.integer({ min: -9999, max: 9999 }), (calendar, day) => {
      const reckoning = { calendar, shift: 77 };
      const { first, last, rows, weekdays } = monthGrid(reckoning, day);
      const shown = rows.flatMap((row) =>
        row.kind === 'week'
          ? row.cells.flatMap((cell, column) => (cell ? [[cell.day, weekdays[column]]] : []))
          : [[row.day, null]],
      );
      expect(shown).toEqual(
        Array.from({ length: last - first + 1 }, (_, at) => [
          first + at,
          weekdayOn(reckoning, first + at),
        ]),
      );
      expect(first <= day && day <= last).toBe(true);
      expect(monthGrid(reckoning, last + 1).first).toBe(last + 1);
    }),
    { seed: 5, numRuns: 80 },
  );
});
