import {
  holding,
  NO_ROLE,
  seatingOf,
  type Board,
  type BoardRole,
} from '../../engine/rule-set/board';
import { isOff } from '../../model/rulebook/rulebook';
import type { CoreTravelAnswer } from './state/messages';
import type { CoreTravelState } from './state/progress';
import { ROLES, TERMS } from './state/terms';
import type { CoreTravelChoice } from './steps/choices';

export function board(
  { journey }: CoreTravelState,
  { topic, cast }: CoreTravelChoice,
): Board<CoreTravelAnswer<'morning'>> | undefined {
  if (topic !== 'morning') return undefined;
  const role = (id: keyof typeof ROLES, takes?: BoardRole['takes']): BoardRole => ({
    ...{ id, name: ROLES[id].name, takes },
    skills: TERMS.skillsOf(journey, id),
  });
  return {
    title: 'Dawn',
    roles: [
      role('navigator', 'needed'),
      role('lookout', 'group'),
      ...(isOff(journey, 'food') ? [] : [role('forager')]),
      NO_ROLE,
    ],
    read: ({ navigator, lookouts, foragers }) => ({
      seating: seatingOf(
        cast,
        { navigator: [navigator], lookout: lookouts, forager: foragers },
        NO_ROLE.id,
      ),
    }),
    write: (answer, { seating }) => ({
      ...answer,
      navigator: holding(seating, 'navigator')[0] ?? null,
      lookouts: holding(seating, 'lookout'),
      foragers: holding(seating, 'forager'),
    }),
  };
}
