import type { LongProgress } from '../../../src/rules/long/state/progress';
import type { RuleViews } from '../../parts/rule-views/rule-views';
import BoonView from './BoonView.svelte';
import DayView from './DayView.svelte';
import HuntsmanView from './HuntsmanView.svelte';
import { longPlan } from './plan';
import PlannersView from './PlannersView.svelte';
import RolesView from './RolesView.svelte';

export const views: RuleViews<LongProgress> = {
  choices: {
    planners: PlannersView,
    boon: BoonView,
    roles: RolesView,
    day: DayView,
    huntsman: HuntsmanView,
  },
  plan: longPlan,
};
