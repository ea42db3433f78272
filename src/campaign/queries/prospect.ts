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
  /** What the journey under way will eat first, if this is the one after it. */
  spokenFor: number;
}

function rationsToGo(state: State): number {
  if (!onJourney(state)) return 0;
  const meals = ruleSet(state.journey.rules).mealsLeft(state, outlookOf(state));
  return meals * mouths(state.party).length;
}

/** Where the next journey starts from: the end of the one under way, if nobody fails on it. */
export function afterJourney(state: State): State {
  if (!onJourney(state)) return state;
  const { arrival } = outlookOf(state);
  const { nextLineup = {}, journey, lastProgress, ...rest } = state;
  return {
    ...rest,
    journey: null,
    today: arrival,
    freeFrom: arrival + 1,
    weather: null,
    rations: Math.max(0, state.rations - rationsToGo(state)),
    lineup: nextLineup,
    lastProgress: { ...lastProgress, [journey.rules]: journey.progress },
  };
}

/** For a new journey or, if `changing`, for the one under way with these legs in place of its own. */
export function prospectOf(state: State, legs: Leg[], rules: string, changing: boolean): Prospect {
  const next = afterJourney(state);
  const outlook = changing ? rerouted(state, legs) : ruleSet(rules).planned(next, legs);
  const from = changing ? state.today : departureDay(next);
  const days = outlook.arrival - from + 1;
  if (days > LIMITS.journeyDays) {
    refuse(`A journey can be planned for at most ${LIMITS.journeyDays} days.`);
  }
  const rations = ruleSet(rules).meals(outlook, from) * mouths(state.party).length;
  return { legs, outlook, from, days, rations, spokenFor: changing ? 0 : rationsToGo(state) };
}

function rerouted(state: State, legs: Leg[]): Outlook {
  const trial = stateAfter(state, [{ type: 'ChangeLegs', legs }]);
  return onJourney(trial) ? outlookOf(trial) : refuse('That would end the journey.');
}
