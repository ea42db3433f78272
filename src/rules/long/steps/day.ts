import { refuse } from '../../../base/refusal';
import { changeExhaustion } from '../../../engine/party/condition';
import { candidates } from '../../../engine/party/traits';
import { keyOf } from '../../../engine/steps/ask';
import { closeDay, endJourney } from '../../../engine/steps/days';
import {
  askForGuide,
  lostGuide,
  nameGuide,
  type GuideChoice,
} from '../../../engine/steps/shared-steps';
import { askChoice, type ChoiceOf } from '../../../engine/steps/step';
import { eaters, feedFollowers, openServing, provided } from '../../../engine/stores/serving';
import { callHeat, drink, proposedHeat, wentThirsty } from '../../../engine/stores/water';
import { seasonOn } from '../../../model/calendar/reckoning';
import {
  adventurers,
  characterOf,
  idsOf,
  mouths,
  requireAble,
} from '../../../model/party/character';
import { bestAt } from '../../../model/party/sheet';
import { COUNTRIES } from '../../../model/route/country';
import type { Leg } from '../../../model/route/leg';
import { isOff } from '../../../model/rulebook/rulebook';
import { milesAlong } from '../state/covered';
import { totalDays } from '../state/length';
import type { LongAnswer } from '../state/messages';
import { type LongPlay, type LongState, type LongStep } from '../state/progress';
import { afterTravelDay, groundAhead, legAhead } from '../state/schedule';
import { skillsOf } from '../state/terms';
import { planRest } from './rest-plan';
import { hungry, isHuntsman, roleOf } from './roles';

export type DayChoice = ChoiceOf<LongAnswer<'day'>>;
export type HuntsmanChoice = ChoiceOf<LongAnswer<'huntsman'>>;

export const newGuide: LongStep<GuideChoice> = {
  rank: 11,
  choice: (state) => askForGuide(state, 'new-guide'),
  chosen: nameGuide,
  next: ({ state }) => (state.journey.progress.latest.rest ? 'meal' : 'roles'),
};

export const day: LongStep<DayChoice> = {
  rank: 10,
  dawn: true,
  wayside: milesAlong,
  choice(state) {
    const { journey, party } = state;
    const { round, rest } = journey.progress.latest;
    const planned = journey.progress.restOn === journey.day;
    const setsOutWeary =
      journey.day === 1 && mouths(party).some(({ exhaustion }) => exhaustion > 0);
    return {
      kind: 'choice',
      key: keyOf(journey, 'day'),
      topic: 'day',
      pause: round || rest || planned || setsOutWeary,
      cast: idsOf(adventurers(party)),
      suggested: { topic: 'day', rest: planned, magic: [], ...proposedHeat(state) },
    };
  },
  chosen(play, { rest, restAfter, magic, fed = false, reason, hot, drinkFirst }) {
    const { party } = play.state;
    play.emit({ type: 'DayChosen', rest, fed, drinkFirst });
    callHeat(play, { hot });
    planRest(play, restAfter);
    if (fed) play.emit({ type: 'Overruled', what: 'fed', reason });
    magic.forEach((id, index) => {
      requireAble(party, id, 'answer.magic');
      const who = characterOf(party, id);
      if (magic.indexOf(id) < index)
        refuse(`${who.name} can recover by magic only once a day.`, 'answer.magic');
      play.emit({ type: 'MagicUsed', who: id });
      changeExhaustion(play, who, -1, 'magic');
    });
  },
  refit: ({ party }, answer) => ({
    ...answer,
    magic: idsOf(adventurers(party)).filter((id) => answer.magic.includes(id)),
  }),
  next: () => 'newGuide',
};

export const meal: LongStep = {
  rank: 13,
  next(play) {
    const { latest } = play.state.journey.progress;
    const on = groundAhead(play.state);
    if (!isOff(play.state.journey, 'food')) eat(play, on);
    drink(play, on, latest.drinkFirst);
    if (latest.rest) return 'rest';
    return lostGuide(play.state) ? 'lateGuide' : 'huntsman';
  },
};

/** The most that the party's traits provide in any country. */
function feeding(state: LongState): number {
  return Math.max(...COUNTRIES.map((country) => provided(state, 'rations', { country })));
}

function eat(play: LongPlay, on: Leg): void {
  const { state } = play;
  const { latest, ranOut, feeding: before = 0, gleaned = 0 } = state.journey.progress;
  const food = openServing(play, 'rations', on);
  const needed = latest.fed ? 0 : eaters(state, on).length;
  const enough = food.left >= needed;
  // Once out, the rations stay out until a restock. A new trait, or one switched back on, is one.
  const returned =
    ranOut && enough && (latest.fed || state.rations > gleaned || feeding(state) > before);
  food.take(needed, 'meal');
  if (!enough && !ranOut)
    play.emit({ type: 'RationsRanOut', feeding: feeding(state) || undefined });
  if (returned) play.emit({ type: 'RationsReturned' });
  if (!latest.fed) feedFollowers(play, food);
  if (!returned && gleaned > state.rations)
    play.emit({ type: 'RationsGleaned', gleaned: state.rations });
}

export const rest: LongStep = {
  rank: 14,
  next(play) {
    play.emit({ type: 'RestDayTaken' });
    for (const who of mouths(play.state.party))
      if (!wentThirsty(play.state, who.id)) changeExhaustion(play, who, -1, 'rest');
    return 'evening';
  },
};

/** Thirst can take the Guide after the morning's choices are made. */
export const lateGuide: LongStep<GuideChoice> = {
  rank: 14,
  choice: (state) => askForGuide(state, 'new-guide/thirst'),
  chosen: nameGuide,
  next: () => 'huntsman',
};

export const huntsman: LongStep<HuntsmanChoice> = {
  rank: 15,
  choice(state) {
    const { journey } = state;
    if (!hungry(state) || journey.progress.huntsmanSought) return null;
    const able = candidates(state, groundAhead(state)).filter(({ id }) => id !== journey.guide);
    if (able.length === 0 || able.some(({ id }) => isHuntsman(roleOf(state, id)))) return null;
    const suggested = {
      topic: 'huntsman',
      who: bestAt(able, skillsOf(journey, 'huntsman'))?.id ?? null,
    } as const;
    return askChoice(keyOf(journey, 'huntsman'), suggested, idsOf(able));
  },
  chosen(play, { who }, { cast }) {
    if (who === null) return play.emit({ type: 'HuntsmanSought', who });
    requireAble(play.state.party, who, 'answer.who');
    if (!cast.includes(who)) refuse('The Guide cannot be the Huntsman too.', 'answer.who');
    const before = roleOf(play.state, who);
    const role =
      before === 'lookout' || before === 'scout' ? (`huntsman/${before}` as const) : 'huntsman';
    play.emit({ type: 'HuntsmanSought', who, role });
  },
  next: () => 'travel',
};

export const travel: LongStep = {
  rank: 16,
  next(play) {
    const { journey, today } = play.state;
    const { progress } = journey;
    const lastDay = totalDays(progress.left) === 1;
    const due = afterTravelDay(progress, seasonOn(journey.seasons, today), lastDay, journey);
    play.emit({ type: 'DayTravelled', leg: legAhead(progress), ...due });
    return due.round ? 'round' : 'evening';
  },
};

export const evening: LongStep = {
  rank: 30,
  wayside: milesAlong,
  next(play) {
    const left = totalDays(play.state.journey.progress.left);
    closeDay(play, left);
    return left === 0 ? endJourney(play, 'arrived') : 'morning';
  },
};
