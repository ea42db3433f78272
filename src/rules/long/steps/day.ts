import { refuse } from '../../../base/refusal';
import { changeExhaustion, changeRations } from '../../../engine/party/condition';
import { keyOf } from '../../../engine/steps/ask';
import { endJourney } from '../../../engine/steps/days';
import { askForGuide, nameGuide, type GuideChoice } from '../../../engine/steps/shared-steps';
import type { ChoiceOf } from '../../../engine/steps/step';
import { seasonOn } from '../../../model/calendar/reckoning';
import {
  adventurers,
  characterOf,
  idsOf,
  mouths,
  requireAble,
} from '../../../model/party/character';
import { bestAt } from '../../../model/party/sheet';
import { totalDays } from '../state/length';
import type { LongAnswer } from '../state/messages';
import type { LongStep } from '../state/progress';
import { afterTravelDay, legAhead } from '../state/schedule';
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
  choice({ journey, party }) {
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
      suggested: { topic: 'day', rest: planned, magic: [] },
    };
  },
  chosen(play, { rest, restAfter, magic, fed = false, reason }) {
    const { party, journey } = play.state;
    play.emit({ type: 'DayChosen', rest, fed });
    if (restAfter !== undefined)
      play.emit({ type: 'RestPlanned', day: restAfter > 0 ? journey.day + restAfter : null });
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
    const { party, rations, journey } = play.state;
    const { latest, ranOut } = journey.progress;
    const needed = latest.fed ? 0 : mouths(party).length;
    changeRations(play, -needed, 'meal');
    if (rations < needed && !ranOut) play.emit({ type: 'RationsRanOut' });
    if (rations >= needed && ranOut) play.emit({ type: 'RationsReturned' });
    return latest.rest ? 'rest' : 'huntsman';
  },
};

export const rest: LongStep = {
  rank: 14,
  next(play) {
    play.emit({ type: 'RestDayTaken' });
    for (const who of mouths(play.state.party)) changeExhaustion(play, who, -1, 'rest');
    return 'evening';
  },
};

export const huntsman: LongStep<HuntsmanChoice> = {
  rank: 15,
  choice(state) {
    const { journey, party } = state;
    if (!hungry(state) || journey.progress.huntsmanSought) return null;
    const able = adventurers(party).filter(({ id }) => id !== journey.guide);
    if (able.length === 0 || able.some(({ id }) => isHuntsman(roleOf(state, id)))) return null;
    const suggested = { topic: 'huntsman', who: bestAt(able, ['survival'])?.id ?? null } as const;
    const key = keyOf(journey, 'huntsman');
    return { kind: 'choice', key, topic: 'huntsman', pause: true, cast: idsOf(able), suggested };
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
    const { shares, round } = afterTravelDay(
      progress,
      seasonOn(journey.seasons, today),
      lastDay,
      journey.settings,
    );
    play.emit({ type: 'DayTravelled', leg: legAhead(progress), shares, round });
    return round ? 'round' : 'evening';
  },
};

export const evening: LongStep = {
  rank: 30,
  next(play) {
    const left = totalDays(play.state.journey.progress.left);
    play.emit({ type: 'DayEnded', left });
    return left === 0 ? endJourney(play, 'arrived') : 'morning';
  },
};
