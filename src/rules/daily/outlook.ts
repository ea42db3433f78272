import { legsAsWalked } from '../../engine/party/traits';
import { suppersBefore, type Outlook } from '../../engine/rule-set/rule-set';
import { comingRules } from '../../engine/state/rulebooks';
import { departureDay, type State } from '../../engine/state/state';
import { legIndexAt } from '../../model/route/along';
import type { Leg } from '../../model/route/leg';
import { dawnsToGo, milesLeft, START, stretchesAt, type Position } from './state/distance';
import type { DailyState } from './state/progress';

export function outlook(state: DailyState): Outlook {
  const { progress } = state.journey;
  const legs = legsAsWalked(state, state.journey.legs);
  const { today, dawn } = progress;
  const plan = today.planned ? dawn : null;
  const { stretch } = today;
  const done = stretch ? stretch.number - (stretch.walked ? 0 : 1) : 0;
  const stretches = stretch?.extra ? stretch.number : stretchesAt(state.journey, plan?.pace);
  const ahead = dawnsToGo(
    state.journey,
    legs,
    progress,
    Math.max(0, stretches - done),
    plan?.badWeather,
  );
  return outlookFrom(legs, progress, state.today, ahead);
}

function outlookFrom(
  legs: readonly Leg[],
  position: Position,
  date: number,
  ahead: number[],
): Outlook {
  const { walked, offCourse } = position;
  return {
    unit: 'miles',
    lengths: legs.map(({ miles }) => miles),
    done: walked,
    leg: legIndexAt(legs, walked),
    offCourse,
    left: milesLeft(legs, position),
    arrival: date + ahead.length,
    ahead,
    checks: [],
  };
}

export function planned(state: State, legs: readonly Leg[]): Outlook {
  const under = comingRules(state, 'daily');
  const ahead = dawnsToGo(under, legsAsWalked(state, legs), START, stretchesAt(under));
  return outlookFrom(legs, START, departureDay(state), ahead);
}

export function supperIsOver({ progress, step }: DailyState['journey']): boolean {
  const preparing = ['camp', 'forage', 'ingredients', 'cook'].includes(step);
  return progress.today.evening !== null && !preparing;
}

export function mealsLeft({ journey, today }: DailyState, outlook: Outlook): number {
  return Math.max(0, suppersBefore(outlook, supperIsOver(journey) ? today + 1 : today));
}
