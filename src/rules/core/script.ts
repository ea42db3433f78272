import { z } from 'zod';
import { wholeField } from '../../base/fields';
import { dayReport, living, scriptedDays, type Script } from '../../engine/rule-set/script';
import { toTenths } from '../../model/route/leg';
import { MOST_EXTRA_HOURS, PACES, type CoreTravelEvent } from './state/messages';
import type { CoreTravelChoice } from './steps/choices';

const daySchema = z.object({
  pace: z.enum(PACES).default('normal'),
  extraHours: wholeField(0, MOST_EXTRA_HOURS).default(0),
  navigator: z.string().nullable().default(null),
  lookouts: z.array(z.string()).default([]),
  foragers: z.array(z.string()).default([]),
});

export function script(file: unknown): Script<CoreTravelChoice, CoreTravelEvent> {
  const { over, today } = scriptedDays(file, daySchema);
  return {
    over,
    answer(state, choice) {
      if (choice.topic !== 'morning') return undefined;
      const day = today(state);
      const [named] = living(state, [day.navigator]);
      const standIn = day.navigator !== null && !named ? choice.cast[0] : undefined;
      const group = (names: string[]): string[] =>
        living(state, names).filter((id) => id !== standIn);
      return {
        topic: 'morning',
        pace: day.pace,
        extraHours: day.extraHours,
        navigator: named ?? standIn ?? null,
        lookouts: group(day.lookouts),
        foragers: group(day.foragers),
      };
    },
    report: (day) => ({
      ...dayReport(day, ({ exhaustion, hp, hitDice }) => ({ exhaustion, hp, hitDice })),
      left: toTenths(day.left),
    }),
  };
}
