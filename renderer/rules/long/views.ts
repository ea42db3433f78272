import type { LongTrip, Progress } from '../../../src/rules/long/progress';
import { DUTIES, dutyOf, ROLE_NAMES, roleOf } from '../../../src/rules/long/roles';
import type { RuleViews } from '../rule-views';
import BoonView from './BoonView.svelte';
import DayView from './DayView.svelte';
import HuntsmanView from './HuntsmanView.svelte';
import { longPlan } from './plan';
import PlannersView from './PlannersView.svelte';
import RolesView from './RolesView.svelte';

function roleNow(trip: LongTrip, id: string): string | undefined {
  // Until roles are taken, those in the progress are only the last journey's.
  if (trip.journey.progress.rolesLeg === null) return undefined;
  const [duty, role] = [dutyOf(trip, id), roleOf(trip, id)];
  return duty ? DUTIES[duty].name : role && ROLE_NAMES[role];
}

export const longViews: RuleViews<Progress> = {
  choices: {
    planners: PlannersView,
    boon: BoonView,
    roles: RolesView,
    day: DayView,
    huntsman: HuntsmanView,
  },
  plan: longPlan,
  roleOf: roleNow,
};
