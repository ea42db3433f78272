import Mountain from '@lucide/svelte/icons/mountain';
import type { DailyState, DailyProgress } from '../../../src/rules/daily/state/progress';
import type { RuleViews } from '../../parts/rule-views/rule-views';
import AmbushView from './AmbushView.svelte';
import DawnView from './DawnView.svelte';
import DuskView from './DuskView.svelte';
import HitDiceView from './HitDiceView.svelte';
import NightView from './NightView.svelte';
import ObstacleDialog from './ObstacleDialog.svelte';
import { dailyPlan } from './plan';

function momentOf({ journey }: DailyState): string | undefined {
  const { stretch, evening } = journey.progress.today;
  if (stretch?.extra) return 'After dark';
  if (evening) return 'In camp';
  return stretch ? `Stretch ${stretch.number}` : undefined;
}

export const views: RuleViews<DailyProgress> = {
  choices: {
    dawn: DawnView,
    ambush: AmbushView,
    dusk: DuskView,
    night: NightView,
    'hit-dice': HitDiceView,
  },
  tools: [
    {
      label: 'Call an obstacle',
      icon: Mountain,
      key: 'b',
      when: ({ journey }) => !journey?.halted,
      dialog: ObstacleDialog,
    },
  ],
  plan: dailyPlan,
  momentOf,
};
