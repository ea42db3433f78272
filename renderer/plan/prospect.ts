import { stateAfter } from '../../src/campaign/action';
import { outlookOf } from '../../src/campaign/pending';
import { departureDay, onJourney, type State } from '../../src/campaign/state';
import { LIMITS } from '../../src/limits';
import { mouths } from '../../src/party/character';
import { refuse } from '../../src/refusal';
import type { Leg } from '../../src/route/leg';
import type { Outlook } from '../../src/rules/rule-set';
import type { PlanViews } from './plan-views';

/** How a route would go if nobody failed. */
export interface Prospect {
  legs: Leg[];
  outlook: Outlook;
  from: number;
  days: number;
  rations: number;
}

/** For a new journey or, if `changing`, for the one under way with these legs in place of its own. */
export function prospectOf(
  state: State,
  legs: Leg[],
  plan: PlanViews,
  changing: boolean,
): Prospect {
  const outlook = changing ? rerouted(state, legs) : plan.outlook(state, legs);
  const from = changing ? state.today : departureDay(state);
  const days = outlook.arrival - from + 1;
  if (days > LIMITS.journeyDays) {
    refuse(`A journey can be planned for at most ${LIMITS.journeyDays} days.`);
  }
  const rations = plan.meals(outlook, from) * mouths(state.party).length;
  return { legs, outlook, from, days, rations };
}

function rerouted(state: State, legs: Leg[]): Outlook {
  const trial = stateAfter(state, [{ type: 'ChangeLegs', legs }]);
  return onJourney(trial) ? outlookOf(trial) : refuse('That would end the journey.');
}
