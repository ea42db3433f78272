import { z } from 'zod';
import { checked } from '../../base/fields';
import {
  byName,
  dayReport,
  heldAs,
  heldField,
  idOf,
  living,
  type Script,
} from '../../engine/rule-set/script';
import type { JourneyState } from '../../engine/state/state';
import { roleSchema, type LongEvent, type Role, type Roles } from './state/messages';
import type { LongState } from './state/progress';
import type { LongChoice } from './steps/choices';
import { requireLegalRoles } from './steps/roles';

const fileSchema = z.object({
  legs: z.array(z.object({ roles: byName(roleSchema).optional(), held: heldField })),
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

export function script(file: unknown): Script<LongChoice, LongEvent> {
  const { legs, planners, boon, restDays, magic } = checked(fileSchema, file);
  return {
    over: () => false,
    answer(state, choice) {
      const { day, guide } = state.journey;
      switch (choice.topic) {
        case 'planners':
          return { topic: 'planners', who: living(state, planners) };
        case 'boon':
          return {
            topic: 'boon',
            boon: boon.kind === 'shorten' ? boon : { ...boon, who: idOf(state, boon.who) },
          };
        case 'day': {
          const healed = magic.filter((each) => each.day === day).map(({ who }) => who);
          return { topic: 'day', rest: restDays.includes(day), magic: living(state, healed) };
        }
        case 'roles': {
          const rolesOn = (leg: number): Roles => {
            const written = legs.slice(0, leg + 1).findLast(({ roles }) => roles)?.roles ?? [];
            return rolesOfTheLiving(state, written, guide ?? choice.cast[0]);
          };
          const roles = rolesOn(choice.leg);
          const fixed = Object.fromEntries(
            Object.entries(roles).filter(([, role]) => role === 'guide'),
          );
          requireLegalRoles(state.party, roles, choice);
          for (const leg of crossedWith(state as LongState, choice.leg)) {
            requireLegalRoles(state.party, rolesOn(leg), { ...choice, fixed });
          }
          const written = legs.slice(0, choice.leg + 1).findLast(({ held }) => held)?.held;
          return { topic: 'roles', roles, held: written && heldAs(state, written) };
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

function rolesOfTheLiving(state: JourneyState, written: [string, Role][], standIn?: string): Roles {
  const roles: Roles = {};
  let guideDead = false;
  for (const [name, role] of written) {
    const [id] = living(state, [name]);
    if (id) roles[id] = role;
    else if (role === 'guide') guideDead = true;
  }
  return guideDead && standIn ? { ...roles, [standIn]: 'guide' } : roles;
}

/** The 0-day legs just before this one, or after it at the route's end. Play never asks for their roles. */
function crossedWith({ journey }: LongState, leg: number): number[] {
  const { days } = journey.progress;
  const from = days.slice(0, leg).findLastIndex(Boolean) + 1;
  const to = days.slice(leg + 1).some(Boolean) ? leg : days.length;
  return [...days.keys()].slice(from, to).filter((each) => each !== leg);
}
