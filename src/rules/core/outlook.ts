import { suppersBefore, type Outlook } from '../../engine/rule-set/rule-set';
import { comingRules } from '../../engine/state/rulebooks';
import { departureDay, type State } from '../../engine/state/state';
import { legIndexAt } from '../../model/route/along';
import { tidyMiles, totalMiles, type Leg } from '../../model/route/leg';
import type { Governed } from '../../model/rulebook/rulebook';
import { dayMiles, HOUR_MILES, paceOn } from './state/pace';
import { ordersOf, type CoreTravelState } from './state/progress';
import { withCountry } from './state/route';

/** `today` is the miles still to come today, where the day has been planned. Other days are at a normal pace. */
function outlookFrom(
  state: State,
  under: Governed,
  legs: readonly Leg[],
  { date, walked, today }: { date: number; walked: number; today?: number },
): Outlook {
  const total = totalMiles(legs);
  const days = legs.map((leg) => dayMiles(under, paceOn(state, 'normal', withCountry(leg))));
  const leg = legIndexAt(legs, walked);
  const ahead: number[] = [];
  for (let at = tidyMiles(walked + (today ?? (days[leg] as number))); at < total;) {
    const dawn = legIndexAt(legs, at);
    ahead.push(dawn);
    at = tidyMiles(at + (days[dawn] as number));
  }
  return {
    unit: 'miles',
    lengths: legs.map(({ miles }) => miles),
    done: walked,
    leg,
    offCourse: 0,
    left: tidyMiles(total - walked),
    arrival: date + ahead.length,
    ahead,
    checks: [],
  };
}

function milesToCome(state: CoreTravelState): number | undefined {
  const { going, hours } = state.journey.progress.today;
  if (!going) return undefined;
  const extra = (ordersOf(state).extraHours - (hours ?? 0)) * HOUR_MILES[going];
  return extra + (hours === null ? dayMiles(state.journey, going) : 0);
}

export function outlook(state: CoreTravelState): Outlook {
  const { journey, today: date } = state;
  const { walked } = journey.progress;
  return outlookFrom(state, journey, journey.legs, { date, walked, today: milesToCome(state) });
}

export function planned(state: State, legs: readonly Leg[]): Outlook {
  const start = { date: departureDay(state), walked: 0 };
  return outlookFrom(state, comingRules(state, 'core'), legs, start);
}

export function leastDays(legs: readonly Leg[], under: Governed): number {
  return totalMiles(legs) / Math.max(dayMiles(under, 'slow'), dayMiles(under, 'normal'));
}

export function mealsLeft({ journey, today }: CoreTravelState, ahead: Outlook): number {
  return Math.max(0, suppersBefore(ahead, journey.progress.today.hungry ? today + 1 : today));
}
