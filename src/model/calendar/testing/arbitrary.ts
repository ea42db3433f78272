import fc from 'fast-check';
import { calendarSchema } from '../calendar';

const step = fc.record({
  every: fc.integer({ min: 1, max: 30 }),
  from: fc.integer({ min: -50, max: 50 }),
  skip: fc.boolean(),
});

const leap = fc.record({
  days: fc.oneof(fc.integer({ min: -1, max: 3 }), fc.constant(400)),
  steps: fc.array(step, { minLength: 1, maxLength: 3 }),
});

const month = fc.record({
  name: fc.constantFrom('Thaw', 'Reap', 'Frost'),
  kind: fc.constantFrom('month', 'month', 'festival', 'weekdayFestival'),
  days: fc.integer({ min: 0, max: 40 }),
  leaps: fc.array(leap, { maxLength: 2 }),
});

export const anyCalendar = fc
  .record({
    name: fc.constant('Any'),
    era: fc.constant(''),
    yearZero: fc.boolean(),
    months: fc.array(month, { minLength: 1, maxLength: 6 }),
    weekdays: fc
      .integer({ min: 1, max: 10 })
      .map((length) => Array.from({ length }, (_, index) => `Day ${index}`)),
    origin: fc.record({ year: fc.integer({ min: -2000, max: 2000 }), weekday: fc.nat(2) }),
    weekRestarts: fc.boolean(),
    moons: fc.constant([]),
    seasons: fc.constant([{ season: 'summer', month: 0, day: 1 }]),
  })
  .filter((calendar) => calendarSchema.safeParse(calendar).success)
  .map((calendar) => calendarSchema.parse(calendar));
