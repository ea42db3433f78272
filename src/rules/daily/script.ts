import { z } from 'zod';
import {
  byName,
  dayReport,
  idOf,
  living,
  scriptedDays,
  type Script,
} from '../../engine/rule-set/script';
import type { DailyEvent } from './state/messages';
import type { DailyChoice } from './steps/choices';

const one = z.string().nullable();
const some = z.array(z.string());

const daySchema = z.object({
  pace: z.enum(['normal', 'rush']).default('normal'),
  badWeather: z.boolean().default(false),
  guide: one.default(null),
  scout: one.default(null),
  cartographer: one.default(null),
  cook: one.default(null),
  encampers: some.default([]),
  foragers: some.default([]),
  fasting: some.default([]),
  watch: z.array(some).default([[], [], [], []]),
  dusk: z.enum(['camp', 'press-on']).default('camp'),
  ifAttacked: z.enum(['restart', 'stay-up', 'march']).default('restart'),
  spendHitDice: byName(z.int().nonnegative()).default([]),
});

export function script(file: unknown): Script<DailyChoice, DailyEvent> {
  const { over, today } = scriptedDays(file, daySchema);
  return {
    over,
    answer(state, choice) {
      const day = today(state);
      const alive = (name: string | null): string | null => living(state, [name])[0] ?? null;
      switch (choice.topic) {
        case 'dawn': {
          const standIn = day.guide !== null && !alive(day.guide) ? (choice.cast[0] ?? null) : null;
          const [scout = null, cartographer = null] = [day.scout, day.cartographer].map((name) =>
            alive(name) === standIn ? null : alive(name),
          );
          const { pace, badWeather } = day;
          return {
            topic: 'dawn',
            pace,
            badWeather,
            guide: standIn ?? alive(day.guide),
            scout,
            cartographer,
          };
        }
        case 'dusk':
          return {
            topic: 'dusk',
            plan: day.dusk,
            encampers: living(state, day.encampers),
            foragers: living(state, day.foragers),
            cook: alive(day.cook),
            watch: day.watch.map((shift) => living(state, shift)),
            fasting: living(state, day.fasting),
          };
        case 'night':
          return { topic: 'night', rest: choice.attacked ? day.ifAttacked : 'sleep' };
        case 'hit-dice': {
          const spend = day.spendHitDice.map(([name, wanted]) => {
            const id = idOf(state, name);
            return [id, Math.min(wanted, choice.available[id] ?? 0)] as const;
          });
          return { topic: 'hit-dice', spend: Object.fromEntries(spend) };
        }
        default:
          return undefined;
      }
    },
    report: (day) => ({
      ...dayReport(day, ({ exhaustion, fortitudeDc, hp, hitDice }) => ({
        exhaustion,
        fortitudeDc,
        hp,
        hitDice,
      })),
      bolted: day.events.some((event) => event.type === 'AnimalsSettled' && event.bolted),
    }),
  };
}
