import { LIMITS } from '../../base/limits';
import { refuse } from '../../base/refusal';
import type { Outlook } from '../../engine/rule-set/rule-set';
import { departureDay, onJourney, type State } from '../../engine/state/state';
import { mouths } from '../../model/party/character';
import type { Leg } from '../../model/route/leg';
import { stateAfter } from '../action';
import { outlookOf } from '../pending';
import { ruleSet } from '../registry';

/** How a route would go if nobody failed. */
export interface Prospect {
  legs: Leg[];
  outlook: Outlook;
  from: number;
  days: number;
  rations: number;
}

/** For a new journey or, if `changing`, for the one under way with these legs in place of its own. */
export function prospectOf(state: State, legs: Leg[], rules: string, changing: boolean): Prospect {
  const outlook = changing ? rerouted(state, legs) : ruleSet(rules).planned(state, legs);
  const from = changing ? state.today : departureDay(state);
  const days = outlook.arrival - from + 1;
  if (days > LIMITS.journeyDays) {
    refuse(`A journey can be planned for at most ${LIMITS.journeyDays} days.`);
  }
  const rations = ruleSet(rules).meals(outlook, from) * mouths(state.party).length;
  return { legs, outlook, from, days, rations };
}

function rerouted(state: State, legs: Leg[]): Outlook {
  const trial = stateAfter(state, [{ type: 'ChangeLegs', legs }]);
  return onJourney(trial) ? outlookOf(trial) : refuse('That would end the journey.');
}
