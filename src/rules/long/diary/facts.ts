import type { Audience } from '../../../engine/diary/diary';
import type { CoreEvent } from '../../../engine/state/core-events';
import { adventurers, idsOf } from '../../../model/party/character';
import type { Country } from '../../../model/route/country';
import { isOff } from '../../../model/rulebook/rulebook';
import { totalDays } from '../state/length';
import type { Boon, LongEvent, Role, Roles } from '../state/messages';
import type { LongState, LongProgress } from '../state/progress';
import { hungry, isHuntsman, roleOf } from '../steps/roles';

export interface Travelled {
  kind: 'travelled';
  setOut: boolean;
  /** The leg, if this was its first day. */
  reached: string | null;
  way: string | null;
  country?: Country;
  guide: string | null;
  food: 'packs' | 'provided' | 'none';
}

export type LongFact =
  | Travelled
  | { kind: 'planned'; who: string[]; succeeded: boolean }
  | { kind: 'boon'; boon: Boon }
  | { kind: 'roles'; roles: Roles; first: boolean }
  | { kind: 'rested' }
  | { kind: 'bore-up' }
  | { kind: 'ran-out'; hunters: string[] }
  | { kind: 'fed-again' }
  | { kind: 'hunter'; who: string | null }
  | { kind: 'magic'; who: string }
  | { kind: 'inspired'; who: string }
  | {
      kind: 'tired';
      who: string;
      to: number;
      hardship: 'hunt' | 'camps' | 'thirst' | null;
      role?: Role;
    }
  | { kind: 'eased'; who: string; to: number }
  // The last two are for the DM only: they tell how far there is to go, and that the party is lost.
  | { kind: 'replanned'; by: number; days: number }
  | { kind: 'lost'; guide: string | null; days: number; badly: boolean };

export function hasSetOut({ days, left }: LongProgress): boolean {
  return totalDays(left) < totalDays(days);
}

export function fact(
  event: LongEvent | CoreEvent,
  state: LongState,
  audience: Audience,
): LongFact | null {
  const { journey } = state;
  const { progress } = journey;
  switch (event.type) {
    case 'PlanningEnded':
      return { kind: 'planned', who: progress.planners, succeeded: event.succeeded };
    case 'BoonChosen':
      return { kind: 'boon', boon: event.boon };
    case 'LegDaysSet': {
      if (audience !== 'dm' || event.why === 'measured' || event.why === 'rerouted') return null;
      const days = totalDays(event.days);
      return { kind: 'replanned', by: days - totalDays(progress.days), days };
    }
    case 'DaysShifted':
      return audience === 'dm'
        ? { kind: 'replanned', by: event.by, days: totalDays(event.days) }
        : null;
    case 'RolesTaken': {
      const first = progress.rolesLeg === null;
      const changed = Object.entries(event.roles).filter(
        ([id, role]) => first || progress.roles[id] !== role,
      );
      return changed.length > 0
        ? { kind: 'roles', roles: Object.fromEntries(changed), first }
        : null;
    }
    case 'DayTravelled': {
      const setOut = !hasSetOut(progress);
      const leg = journey.legs[event.leg];
      const reached = !setOut && event.leg !== progress.leg ? (leg?.name ?? null) : null;
      const food =
        progress.latest.fed || isOff(journey, 'food')
          ? 'provided'
          : hungry(state)
            ? 'none'
            : 'packs';
      return {
        kind: 'travelled',
        setOut,
        reached,
        guide: journey.guide,
        way: leg?.way ?? null,
        country: leg?.country,
        food,
      };
    }
    case 'RoundRolled':
      return event.failures.length === 0 ? { kind: 'bore-up' } : null;
    case 'RestDayTaken':
      return { kind: 'rested' };
    case 'RationsRanOut': {
      const hunters = adventurers(state.party).filter(({ id }) => isHuntsman(roleOf(state, id)));
      return { kind: 'ran-out', hunters: idsOf(hunters) };
    }
    case 'RationsReturned':
      return progress.latest.fed ? null : { kind: 'fed-again' };
    case 'HuntsmanSought':
      return { kind: 'hunter', who: event.who };
    case 'MagicUsed':
      return { kind: 'magic', who: event.who };
    case 'InspirationSpent':
      return { kind: 'inspired', who: event.who };
    case 'DaysLost': {
      const badly = progress.worst[0]?.critical ?? false;
      return audience === 'dm'
        ? { kind: 'lost', guide: journey.guide, days: event.days, badly }
        : null;
    }
    case 'ExhaustionChanged': {
      const { who, to, cause } = event;
      if (cause === 'rest') return { kind: 'eased', who, to };
      if (cause === 'failed-check')
        return { kind: 'tired', who, to, hardship: null, role: roleOf(state, who) };
      if (cause === 'thirst') return { kind: 'tired', who, to, hardship: 'thirst' };
      if (cause !== 'hardship') return null;
      return {
        kind: 'tired',
        who,
        to,
        hardship: progress.worst[0]?.duty === 'huntsman' ? 'hunt' : 'camps',
      };
    }
    default:
      return null;
  }
}
