import { z } from 'zod';
import { checked } from '../../fields';
import { dayReport, idOf, living, type Script } from '../../scenario/scenario';
import { roleSchema, type Roles } from './messages';

const fileSchema = z.object({
  legs: z.array(z.object({ roles: z.record(z.string(), roleSchema).optional() })),
  planners: z.array(z.string()).default([]),
  boon: z
    .discriminatedUnion('kind', [
      z.object({ kind: z.literal('shorten') }),
      z.object({ kind: z.enum(['inspiration', 'ease']), who: z.string() }),
    ])
    .default({ kind: 'shorten' }),
  restDays: z.array(z.int()).default([]),
  magic: z.array(z.object({ day: z.int(), who: z.string() })).default([]),
});

export function script(file: unknown): Script {
  const { legs, planners, boon, restDays, magic } = checked(fileSchema, file);
  return {
    over: () => false,
    answer(trip, choice) {
      const { day, guide } = trip.journey;
      switch (choice.topic) {
        case 'planners':
          return { topic: 'planners', who: living(trip, planners) };
        case 'boon':
          return {
            topic: 'boon',
            boon: boon.kind === 'shorten' ? boon : { ...boon, who: idOf(trip, boon.who) },
          };
        case 'day': {
          const healed = magic.filter((each) => each.day === day).map(({ who }) => who);
          return { topic: 'day', rest: restDays.includes(day), magic: living(trip, healed) };
        }
        case 'roles': {
          const written = legs.slice(0, choice.leg + 1).findLast((leg) => leg.roles)?.roles ?? {};
          const roles: Roles = {};
          let standIn: string | undefined;
          for (const [name, role] of Object.entries(written)) {
            const [id] = living(trip, [name]);
            if (id) roles[id] = role;
            else if (role === 'guide') standIn = guide ?? choice.cast[0];
          }
          return { topic: 'roles', roles: standIn ? { ...roles, [standIn]: 'guide' } : roles };
        }
        case 'huntsman':
          return { topic: 'huntsman', who: null };
        default:
          return undefined;
      }
    },
    report: (day) => dayReport(day, ({ exhaustion }) => ({ exhaustion })),
  };
}
