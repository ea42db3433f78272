import { LIMITS } from '../../base/limits';
import { refuse } from '../../base/refusal';
import type { Outlook } from '../../engine/rule-set/rule-set';
import { comingRules } from '../../engine/state/rulebooks';
import { departureDay, onJourney, type State } from '../../engine/state/state';
import { dailyDraw, rationsFor, waterAhead } from '../../engine/stores/needs';
import { amountIn } from '../../engine/stores/pools';
import { countsWater } from '../../engine/stores/water';
import type { Leg } from '../../model/route/leg';
import { isOff, type Governed } from '../../model/rulebook/rulebook';
import { stateAfter } from '../action';
import { outlookOf } from '../pending';
import { ruleSet } from '../registry';
import { refuseCutBehind } from './trail';

/** How a route would go if nobody failed. */
export interface Prospect {
  legs: Leg[];
  outlook: Outlook;
  under: Governed;
  from: number;
  days: number;
  rations: number;
  /** What the journey under way will eat first, if this is the one after it. */
  spokenFor: number;
  /** Where it is counted: the most gallons drunk between fresh waters, and the first day without. */
  water?: { needed: number; dryOn: number | null };
}

/** The leg of each of the last so many meals before the arrival. */
function mealLegs(legs: readonly Leg[], { leg, ahead }: Outlook, meals: number): Leg[] {
  return meals > 0 ? [leg, ...ahead].slice(-meals).map((index) => legs[index] as Leg) : [];
}

function mealsToGo(state: State): Leg[] {
  if (!onJourney(state)) return [];
  const outlook = outlookOf(state);
  const meals = ruleSet(state.journey.rules).mealsLeft(state, outlook);
  return mealLegs(state.journey.legs, outlook, meals);
}

/** On the way still to go: how many days the rations leave unfed, and how many pass before the water fails. */
export function shortfalls(state: State): { unfed: number; dryIn: number | null } {
  const meals = mealsToGo(state);
  let left = state.rations;
  const unfed = meals.filter((on) => {
    const draw = rationsFor(state, [on]);
    left -= draw;
    return draw > 0 && left < 0;
  }).length;
  return { unfed, dryIn: countsWater(state) ? waterAhead(state, meals).dry : null };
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
    rations: Math.max(0, state.rations - rationsFor(state, mealsToGo(state))),
    ...(countsWater(state) && {
      pools: { ...state.pools, water: waterAhead(state, mealsToGo(state)).left },
    }),
    lineup: nextLineup,
    lastProgress: { ...lastProgress, [journey.rules]: journey.progress },
  };
}

/** For a new journey or, if `changing`, for the one under way with these legs in place of its own. */
export function prospectOf(state: State, legs: Leg[], rules: string, changing: boolean): Prospect {
  const next = afterJourney(state);
  const start = changing ? rerouted(state, legs) : next;
  const outlook = onJourney(start) ? outlookOf(start) : ruleSet(rules).planned(next, legs);
  const from = changing ? state.today : departureDay(next);
  const days = outlook.arrival - from + 1;
  if (days > LIMITS.journeyDays) {
    refuse(`A journey can be planned for at most ${LIMITS.journeyDays} days.`);
  }
  const meals = mealLegs(legs, outlook, ruleSet(rules).meals(outlook, from));
  const under = start.journey ?? comingRules(next, rules);
  const spokenFor = changing ? 0 : rationsFor(state, mealsToGo(state));
  const prospect = {
    legs,
    outlook,
    from,
    days,
    rations: isOff(under, 'food') ? 0 : rationsFor(start, meals),
    under: { rulebook: under.rulebook },
    spokenFor,
  };
  if (!under.settings.water) return prospect;
  const toCome = changing ? mealsToGo(start) : meals;
  const { needed, dry } = waterAhead(start, toCome);
  // Under some rules the party arrives before the last day's meal.
  const fresh = ruleSet(rules).planned(next, legs);
  const early = fresh.ahead.length + 1 - ruleSet(rules).meals(fresh, departureDay(next));
  const first = outlook.arrival - early - toCome.length + 1;
  return { ...prospect, water: { needed, dryOn: dry === null ? null : first + dry } };
}

/** An exploration has no length, so a party without a day's water is offered a week's. Otherwise 0. */
export function waterToExplore(state: State, rules: string): number {
  const coming = comingRules(state, rules);
  if (!coming.settings.water || isOff(coming, 'food')) return 0;
  const daily = dailyDraw(state, 'water', null);
  return daily > amountIn(state, 'water') ? Math.ceil(7 * daily) : 0;
}

function rerouted(state: State, legs: Leg[]): State {
  const trial = stateAfter(state, [{ type: 'ChangeLegs', legs }]);
  if (onJourney(state)) refuseCutBehind(state, legs);
  return onJourney(trial) ? trial : refuse('That would end the journey.');
}
