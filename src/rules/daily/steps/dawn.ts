import { refuse } from '../../../base/refusal';
import { candidates } from '../../../engine/party/traits';
import { requireOneRoleEach } from '../../../engine/party/one-role';
import { keyOf } from '../../../engine/steps/ask';
import { beginDay } from '../../../engine/steps/days';
import { spendLineup } from '../../../engine/steps/shared-steps';
import { askChoice, type ChoiceOf } from '../../../engine/steps/step';
import { hasAnimals } from '../../../engine/stores/followers';
import { callHeat, proposedHeat } from '../../../engine/stores/water';
import { ableOf, adventurers, idsOf } from '../../../model/party/character';
import { holders } from '../../../model/party/lineup';
import { bestAt } from '../../../model/party/sheet';
import { isOff } from '../../../model/rulebook/rulebook';
import { isFoul } from '../../../model/weather/weather';
import { legUnderfoot } from '../state/distance';
import type { DailyAnswer, Dawn } from '../state/messages';
import type { DailyPlay, DailyStep, DailyState } from '../state/progress';
import { skillsOf } from '../state/terms';
import { ruleFortitude } from './fortitude';

export type DawnChoice = ChoiceOf<DailyAnswer<'dawn'>>;

export const TRAVEL_PHASE = 'daily.travel';

export function breakDawn(play: DailyPlay): string {
  beginDay(play);
  ruleFortitude(play);
  play.emit({ type: 'DawnBroke' });
  return 'dawn';
}

export const dawn: DailyStep<DawnChoice> = {
  rank: 0,
  dawn: true,
  wayside: ({ journey }) => journey.progress.walked,
  choice: (state) =>
    askChoice(keyOf(state.journey, 'dawn'), suggestedDawn(state), idsOf(adventurers(state.party))),
  chosen(play, answer) {
    const { pace, badWeather, guide, cartographer, leadTraveller, hot } = answer;
    const scout = isOff(play.state.journey, 'scouting') ? null : answer.scout;
    if (guide === null) refuse('The party needs a Guide.', 'answer.guide');
    requireOneRoleEach(play.state.party, [
      { role: 'Guide', field: 'guide', who: [guide] },
      { role: 'Scout', field: 'scout', who: [scout] },
      { role: 'Cartographer', field: 'cartographer', who: [cartographer] },
    ]);
    play.emit({ type: 'DayPlanned', pace, badWeather, guide, scout, cartographer, leadTraveller });
    callHeat(play, { hot });
    spendLineup(play, TRAVEL_PHASE);
  },
  refit,
  next: ({ state }) => (state.journey.progress.dawn?.pace === 'halt' ? 'dusk' : 'setOut'),
};

export function suggestedDawn(state: DailyState): DailyAnswer<'dawn'> {
  const { journey, party, weather, lineup } = state;
  const yesterday = journey.progress.dawn;
  const agreed = lineup[TRAVEL_PHASE];
  const holder = (role: string): string | null => holders(party, agreed ?? {}, role)[0]?.id ?? null;
  return refit(state, {
    ...(yesterday ?? firstRoles(state)),
    topic: 'dawn',
    pace: journey.day > 1 && yesterday ? yesterday.pace : 'normal',
    badWeather: weather !== null && isFoul(weather),
    ...proposedHeat(state),
    guide: journey.guide ?? yesterday?.guide ?? null,
    ...(agreed && {
      guide: holder('guide'),
      scout: holder('scout'),
      cartographer: holder('cartographer'),
    }),
  });
}

/** A first morning's suggestion: the best at each task, with a Cartographer only if a Traveller is left. */
function firstRoles(state: DailyState): Pick<Dawn, 'scout' | 'cartographer' | 'leadTraveller'> {
  const able = candidates(state, legUnderfoot(state.journey));
  const guide = bestAt(able, skillsOf(state.journey, 'guide'));
  const others = able.filter((each) => each !== guide);
  const scout = isOff(state.journey, 'scouting')
    ? undefined
    : bestAt(others, skillsOf(state.journey, 'scout'));
  const spare = others.filter((each) => each !== scout);
  const cartographer =
    spare.length > 1 ? bestAt(spare, skillsOf(state.journey, 'cartographer')) : undefined;
  const travellers = spare.filter((each) => each !== cartographer);
  const handler = hasAnimals(state) ? bestAt(travellers, ['animalHandling']) : undefined;
  return {
    scout: scout?.id ?? null,
    cartographer: cartographer?.id ?? null,
    // Unless another is named, the first Traveller rolls.
    ...(handler && handler !== travellers[0] && { leadTraveller: handler.id }),
  };
}

function refit(state: DailyState, answer: DailyAnswer<'dawn'>): DailyAnswer<'dawn'> {
  const { party } = state;
  const still = (id: string | null): string | null => ableOf(party, [id])[0]?.id ?? null;
  const guide =
    still(answer.guide) ?? bestAt(adventurers(party), skillsOf(state.journey, 'guide'))?.id ?? null;
  const unlessGuide = (id: string | null): string | null => (id === guide ? null : still(id));
  return {
    ...answer,
    guide,
    scout: isOff(state.journey, 'scouting') ? null : unlessGuide(answer.scout),
    cartographer: unlessGuide(answer.cartographer),
  };
}
