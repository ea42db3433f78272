import { holding, NO_ROLE, seatingOf, type Board } from '../../engine/rule-set/board';
import type { Duty, LongAnswer, Roles } from './state/messages';
import type { LongState } from './state/progress';
import { skillsOf } from './state/terms';
import type { LongChoice } from './steps/choices';
import { PLANNING_SKILLS } from './steps/planning';
import { ROLE_NAMES, rolesOpen, type RolesChoice } from './steps/roles';

function planners(cast: string[]): Board<LongAnswer<'planners'>> {
  return {
    title: 'Planning the route',
    roles: [{ id: 'planner', name: 'Planner', skills: PLANNING_SKILLS }, NO_ROLE],
    read: ({ who }) => ({ seating: seatingOf(cast, { planner: who }, NO_ROLE.id) }),
    write: (answer, { seating }) => ({ ...answer, who: holding(seating, 'planner') }),
  };
}

function roles({ journey }: LongState, choice: RolesChoice): Board<LongAnswer<'roles'>> {
  return {
    title: 'Roles for this leg',
    roles: [
      ...rolesOpen(journey).map((id) => ({
        ...{ id, name: ROLE_NAMES[id], skills: skillsOf(journey, id.split('/')[0] as Duty) },
        ...(id === 'guide' && { takes: 'needed' as const }),
      })),
      ...(choice.everybodyNeedsOne ? [] : [NO_ROLE]),
    ],
    fixed: Object.keys(choice.fixed),
    read: (answer) => ({
      seating: { ...seatingOf(choice.cast, {}, NO_ROLE.id), ...answer.roles },
    }),
    write: (answer, { seating }) => ({
      ...answer,
      roles: Object.fromEntries(
        Object.entries(seating).filter(([, role]) => role !== NO_ROLE.id),
      ) as Roles,
    }),
  };
}

export function board(
  state: LongState,
  choice: LongChoice,
): Board<LongChoice['suggested']> | undefined {
  if (choice.topic === 'planners') return planners(choice.cast);
  return choice.topic === 'roles' ? roles(state, choice) : undefined;
}
