import {
  ableOf,
  adventurers,
  characterOf,
  idsOf,
  requireAble,
  type Character,
} from '../../party/character';
import { bestAt } from '../../party/sheet';
import { keyOf } from '../ask';
import type { ChoiceOf } from '../rule-set';
import type { AnswerTo, Dusk } from './messages';
import type { DailyStep, DailyTrip } from './progress';
import { requireOneRoleEach } from './roles';

export type DuskChoice = ChoiceOf<AnswerTo<'dusk'>>;

type Duties = Pick<Dusk, 'encampers' | 'foragers' | 'cook' | 'watch'>;

export const dusk: DailyStep<DuskChoice> = {
  rank: 41,
  choice(trip) {
    const able = adventurers(trip.party);
    const { encampers, foragers, cook, watch } = trip.journey.progress.dusk ?? firstDuties(able);
    const suggested = refit(trip, {
      topic: 'dusk',
      plan: 'camp',
      encampers,
      foragers,
      cook,
      watch,
      fasting: [],
    });
    const key = keyOf(trip.journey, 'dusk');
    return { kind: 'choice', key, topic: 'dusk', pause: true, cast: idsOf(able), suggested };
  },
  chosen(play, answer) {
    const { party } = play.state;
    const { plan, encampers, foragers, cook, watch, fasting, eatFirst, fed, reason } = answer;
    requireOneRoleEach(party, [
      { role: 'Encamper', field: 'encampers', who: encampers },
      { role: 'Forager', field: 'foragers', who: foragers },
      { role: 'Cook', field: 'cook', who: [cook] },
    ]);
    for (const id of watch.flat()) requireAble(party, id, 'answer.watch');
    for (const id of [...fasting, ...(eatFirst ?? [])]) characterOf(party, id, 'answer.fasting');
    play.emit({
      type: 'DuskPlanned',
      plan,
      encampers: distinct(encampers),
      foragers: distinct(foragers),
      cook,
      watch: watch.map(distinct),
      fasting,
      eatFirst,
      fed,
    });
    if (fed) play.emit({ type: 'Overruled', what: 'fed', reason });
  },
  refit,
  next: ({ state }) => (state.journey.progress.today.evening === 'press-on' ? 'setOut' : 'camp'),
};

const distinct = (ids: readonly string[]): string[] => [...new Set(ids)];

/** A first evening's suggestion: one shift each, and the best at each task to lead it. */
function firstDuties(able: readonly Character[]): Duties {
  const encamper = bestAt(able, ['stealth', 'survival']);
  const others = able.filter((each) => each !== encamper);
  const cook = others.length > 1 ? others.find(({ utensils }) => utensils) : undefined;
  const forager = bestAt(
    others.filter((each) => each !== cook),
    ['survival', 'nature'],
  );
  const helpers = others.filter((each) => each !== cook && each !== forager);
  return {
    encampers: idsOf(encamper ? [encamper, ...helpers] : []),
    foragers: forager ? [forager.id] : [],
    cook: cook?.id ?? null,
    watch: [0, 1, 2, 3].map((shift) => idsOf(able.filter((_, index) => index % 4 === shift))),
  };
}

function refit({ party }: DailyTrip, answer: AnswerTo<'dusk'>): AnswerTo<'dusk'> {
  const still = (ids: readonly (string | null)[]): string[] => idsOf(ableOf(party, ids));
  return {
    ...answer,
    encampers: still(answer.encampers),
    foragers: still(answer.foragers),
    cook: still([answer.cook])[0] ?? null,
    watch: answer.watch.map(still),
  };
}
