import {
  holding,
  NO_ROLE,
  seatingOf,
  type Board,
  type BoardRole,
} from '../../engine/rule-set/board';
import { isOff } from '../../model/rulebook/rulebook';
import type { DailyAnswer } from './state/messages';
import type { DailyState } from './state/progress';
import { ROLES, skillsOf } from './state/terms';
import type { DailyChoice } from './steps/choices';

function role(
  { journey }: DailyState,
  id: Exclude<keyof typeof ROLES, 'cook'>,
  takes: BoardRole['takes'],
): BoardRole {
  return { id, name: ROLES[id].name, skills: skillsOf(journey, id), takes };
}

function dawn(state: DailyState, cast: string[]): Board<DailyAnswer<'dawn'>> {
  return {
    title: 'Dawn',
    roles: [
      role(state, 'guide', 'needed'),
      ...(isOff(state.journey, 'scouting') ? [] : [role(state, 'scout', 'one')]),
      role(state, 'cartographer', 'one'),
      role(state, 'traveller', undefined),
    ],
    read: ({ guide, scout, cartographer }) => ({
      seating: seatingOf(
        cast,
        { guide: [guide], scout: [scout], cartographer: [cartographer] },
        'traveller',
      ),
    }),
    write(answer, { seating }) {
      const one = (id: string): string | null => holding(seating, id)[0] ?? null;
      return {
        ...answer,
        guide: one('guide'),
        scout: one('scout'),
        cartographer: one('cartographer'),
      };
    },
  };
}

function dusk(state: DailyState, cast: string[]): Board<DailyAnswer<'dusk'>> | undefined {
  const [camp, food] = [!isOff(state.journey, 'camp'), !isOff(state.journey, 'food')];
  if (!camp && !food) return undefined;
  const cook: BoardRole = { id: 'cook', name: 'Cook', skills: [], takes: 'one' };
  return {
    title: 'Dusk',
    roles: [
      ...(camp ? [role(state, 'encamper', 'group')] : []),
      ...(food ? [role(state, 'forager', 'group'), cook] : []),
      NO_ROLE,
    ],
    watchSkills: skillsOf(state.journey, 'watch'),
    read: ({ encampers, foragers, cook, watch }) => ({
      seating: seatingOf(
        cast,
        { encamper: encampers, forager: foragers, cook: [cook] },
        NO_ROLE.id,
      ),
      watch,
    }),
    write: (answer, { seating, watch = answer.watch }) => ({
      ...answer,
      encampers: holding(seating, 'encamper'),
      foragers: holding(seating, 'forager'),
      cook: holding(seating, 'cook')[0] ?? null,
      watch,
    }),
  };
}

export function board(
  state: DailyState,
  { topic, cast }: DailyChoice,
): Board<DailyChoice['suggested']> | undefined {
  if (topic === 'dawn') return dawn(state, cast);
  return topic === 'dusk' ? dusk(state, cast) : undefined;
}
