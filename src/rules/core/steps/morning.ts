import { refuse } from '../../../base/refusal';
import { requireOneRoleEach } from '../../../engine/party/one-role';
import { candidates, creditTrait, partyTrait } from '../../../engine/party/traits';
import { keyOf } from '../../../engine/steps/ask';
import { beginDay } from '../../../engine/steps/days';
import { spendLineup } from '../../../engine/steps/shared-steps';
import { askChoice, type ChoiceOf } from '../../../engine/steps/step';
import { callHeat, proposedHeat } from '../../../engine/stores/water';
import {
  ableOf,
  adventurers,
  characterOf,
  idsOf,
  ledBy,
  type Character,
} from '../../../model/party/character';
import { holders, type Seating } from '../../../model/party/lineup';
import { bestAt } from '../../../model/party/sheet';
import { isOff } from '../../../model/rulebook/rulebook';
import type { CoreTravelAnswer, Orders } from '../state/messages';
import { allowedPace, paceOn } from '../state/pace';
import type { CoreTravelPlay, CoreTravelState, CoreTravelStep } from '../state/progress';
import { legOfTheDay, legUnderfoot } from '../state/route';
import { ROLES, TERMS } from '../state/terms';

type Morning = CoreTravelAnswer<'morning'>;
type Seats = Pick<Orders, 'navigator' | 'lookouts' | 'foragers'>;

export type MorningChoice = ChoiceOf<Morning>;

export const PHASE = 'core.travel';

export function breakDawn(play: CoreTravelPlay): string {
  beginDay(play);
  play.emit({ type: 'MorningCame' });
  return 'morning';
}

export const morning: CoreTravelStep<MorningChoice> = {
  rank: 0,
  dawn: true,
  wayside: ({ journey }) => journey.progress.walked,
  choice: (state) =>
    askChoice(
      keyOf(state.journey, 'morning'),
      suggestedMorning(state),
      idsOf(adventurers(state.party)),
    ),
  chosen(play, answer) {
    const { state } = play;
    const orders = vetted(state, answer);
    const on = legOfTheDay(state.journey);
    const going = paceOn(state, orders.pace, on);
    play.emit({ type: 'MarchPlanned', orders, going, leg: legUnderfoot(state.journey) });
    const sure =
      going !== allowedPace(orders.pace, on, false) && partyTrait(state, 'sureFooted', on);
    if (sure) creditTrait(play, sure, on);
    if (orders.fed) play.emit({ type: 'Overruled', what: 'fed', reason: answer.reason });
    callHeat(play, answer);
    spendLineup(play, PHASE);
  },
  refit,
  next: ({ state }) => (state.journey.progress.today.going === 'halt' ? 'dayDie' : 'navigate'),
};

function vetted({ party, journey }: CoreTravelState, answer: Morning): Orders {
  const { pace, extraHours, navigator, servedFirst, fed } = answer;
  const lookouts = [...new Set(answer.lookouts)];
  const foragers = isOff(journey, 'food') ? [] : [...new Set(answer.foragers)];
  if (navigator === null) refuse('The party needs a Navigator.', 'answer.navigator');
  requireOneRoleEach(party, [
    { role: ROLES.navigator.name, field: 'navigator', who: [navigator] },
    { role: ROLES.lookout.name, field: 'lookouts', who: lookouts },
    { role: ROLES.forager.name, field: 'foragers', who: foragers },
  ]);
  for (const id of servedFirst ?? []) characterOf(party, id, 'answer.servedFirst');
  return {
    ...{ pace, extraHours: pace === 'halt' ? 0 : extraHours, navigator, lookouts, foragers },
    ...(servedFirst && { servedFirst }),
    ...(fed && { fed }),
  };
}

export function suggestedMorning(state: CoreTravelState): Morning {
  const { day, progress } = state.journey;
  const agreed = state.lineup[PHASE];
  const { navigator, lookouts, foragers } = agreed
    ? agreedSeats(state, agreed)
    : (progress.orders ?? firstSeats(state));
  const yesterday = day > 1 ? progress.orders : null;
  return refit(state, {
    topic: 'morning',
    pace: yesterday?.pace ?? 'normal',
    extraHours: yesterday?.extraHours ?? 0,
    ...{ navigator, lookouts, foragers },
    ...proposedHeat(state),
  });
}

function ablest(
  { journey }: CoreTravelState,
  among: readonly Character[],
  role: keyof typeof ROLES,
): string | undefined {
  return bestAt(among, TERMS.skillsOf(journey, role))?.id;
}

const everybody = (state: CoreTravelState): Character[] =>
  candidates(state, legOfTheDay(state.journey));

function agreedSeats(state: CoreTravelState, agreed: Seating): Seats {
  const all = everybody(state);
  const lookouts = holders(all, agreed, 'lookout');
  return {
    navigator: holders(all, agreed, 'navigator')[0]?.id ?? null,
    lookouts: idsOf(ledBy(lookouts, ablest(state, lookouts, 'lookout'))),
    foragers: idsOf(holders(all, agreed, 'forager')),
  };
}

/** A first morning's suggestion: the best at each task, and everybody else helps to look out. */
function firstSeats(state: CoreTravelState): Seats {
  const navigator = ablest(state, everybody(state), 'navigator') ?? null;
  const others = everybody(state).filter(({ id }) => id !== navigator);
  const lookout = ablest(state, others, 'lookout');
  const spare = others.filter(({ id }) => id !== lookout);
  const forager = isOff(state.journey, 'food') ? undefined : ablest(state, spare, 'forager');
  const lookouts = others.filter(({ id }) => id !== forager);
  return {
    navigator,
    lookouts: idsOf(ledBy(lookouts, lookout)),
    foragers: forager ? [forager] : [],
  };
}

function refit(state: CoreTravelState, answer: Morning): Morning {
  const { party, journey } = state;
  const navigator =
    ableOf(party, [answer.navigator])[0]?.id ??
    ablest(state, everybody(state), 'navigator') ??
    null;
  const still = (ids: readonly string[]): string[] =>
    idsOf(ableOf(party, ids)).filter((id) => id !== navigator);
  const foragers = isOff(journey, 'food') ? [] : still(answer.foragers);
  return { ...answer, navigator, lookouts: still(answer.lookouts), foragers };
}
