import { candidates, ownTrait } from '../../../engine/party/traits';
import { requireOneRoleEach } from '../../../engine/party/one-role';
import { keyOf } from '../../../engine/steps/ask';
import { spendLineup } from '../../../engine/steps/shared-steps';
import { askChoice, type ChoiceOf } from '../../../engine/steps/step';
import {
  ableOf,
  adventurers,
  characterOf,
  idsOf,
  ledBy,
  requireAble,
} from '../../../model/party/character';
import { holders, type Seating } from '../../../model/party/lineup';
import { bestAt, type Skill } from '../../../model/party/sheet';
import { isOff } from '../../../model/rulebook/rulebook';
import { legUnderfoot } from '../state/distance';
import type { DailyAnswer, Dusk } from '../state/messages';
import type { DailyStep, DailyState } from '../state/progress';
import { skillsOf } from '../state/terms';

export type DuskChoice = ChoiceOf<DailyAnswer<'dusk'>>;

export const CAMP_PHASE = 'daily.camp';

type Duties = Pick<Dusk, 'encampers' | 'foragers' | 'cook' | 'watch'>;

export const dusk: DailyStep<DuskChoice> = {
  rank: 41,
  choice: (state) =>
    askChoice(keyOf(state.journey, 'dusk'), suggestedDusk(state), idsOf(adventurers(state.party))),
  chosen(play, answer) {
    const { party } = play.state;
    const { plan, encampers, foragers, cook, watch, fasting, eatFirst, fed, reason } = withinRules(
      play.state,
      answer,
    );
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
    spendLineup(play, CAMP_PHASE);
  },
  refit,
  next: ({ state }) => (state.journey.progress.today.evening === 'press-on' ? 'setOut' : 'camp'),
};

export function suggestedDusk(state: DailyState): DailyAnswer<'dusk'> {
  const { journey, lineup } = state;
  const { encampers, foragers, cook, watch } = journey.progress.dusk ?? firstDuties(state);
  const agreed = lineup[CAMP_PHASE];
  const duties = agreed ? agreedDuties(state, agreed) : { encampers, foragers, cook };
  return refit(state, { topic: 'dusk', plan: 'camp', ...duties, watch, fasting: [] });
}

/** The ablest of each group rolls for it. */
function agreedDuties(state: DailyState, agreed: Seating): Omit<Duties, 'watch'> {
  const party = candidates(state, legUnderfoot(state.journey));
  const group = (role: string, skills: readonly Skill[]): string[] => {
    const members = holders(party, agreed, role);
    return idsOf(ledBy(members, bestAt(members, skills)?.id));
  };
  return {
    encampers: group('encamper', skillsOf(state.journey, 'encamper')),
    foragers: group('forager', skillsOf(state.journey, 'forager')),
    cook: holders(party, agreed, 'cook')[0]?.id ?? null,
  };
}

const distinct = (ids: readonly string[]): string[] => [...new Set(ids)];

/** A first evening's suggestion: one shift each, and the best at each task to lead it. */
function firstDuties(state: DailyState): Duties {
  const on = legUnderfoot(state.journey);
  const able = candidates(state, on);
  // Whoever needs little sleep takes a shift that would be unmanned.
  const wakeful = able.filter((who) => ownTrait(state, who, 'shortSleep', on));
  const watchers = [...able, ...wakeful.slice(0, Math.max(0, 4 - able.length))];
  const encamper = isOff(state.journey, 'camp')
    ? undefined
    : bestAt(able, skillsOf(state.journey, 'encamper'));
  const others = able.filter((each) => each !== encamper);
  const food = !isOff(state.journey, 'food');
  const cook = food && others.length > 1 ? others.find(({ utensils }) => utensils) : undefined;
  const forager = bestAt(
    others.filter((each) => food && each !== cook),
    skillsOf(state.journey, 'forager'),
  );
  const helpers = others.filter((each) => each !== cook && each !== forager);
  return {
    encampers: idsOf(encamper ? [encamper, ...helpers] : []),
    foragers: forager ? [forager.id] : [],
    cook: cook?.id ?? null,
    watch: [0, 1, 2, 3].map((shift) => idsOf(watchers.filter((_, index) => index % 4 === shift))),
  };
}

/** Without the duties of any part that is switched off. */
function withinRules({ journey }: DailyState, answer: DailyAnswer<'dusk'>): DailyAnswer<'dusk'> {
  return {
    ...answer,
    ...(isOff(journey, 'camp') && { encampers: [] }),
    ...(isOff(journey, 'food') && { foragers: [], cook: null, fasting: [], fed: undefined }),
  };
}

function refit(state: DailyState, given: DailyAnswer<'dusk'>): DailyAnswer<'dusk'> {
  const [{ party }, answer] = [state, withinRules(state, given)];
  const still = (ids: readonly (string | null)[]): string[] => idsOf(ableOf(party, ids));
  return {
    ...answer,
    encampers: still(answer.encampers),
    foragers: still(answer.foragers),
    cook: still([answer.cook])[0] ?? null,
    watch: answer.watch.map(still),
  };
}
