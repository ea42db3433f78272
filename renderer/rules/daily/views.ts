import Mountain from '@lucide/svelte/icons/mountain';
import { idsOf } from '../../../src/party/character';
import type { DailyTrip, Progress } from '../../../src/rules/daily/progress';
import { travellers } from '../../../src/rules/daily/roles';
import type { RuleViews } from '../rule-views';
import AmbushView from './AmbushView.svelte';
import DawnView from './DawnView.svelte';
import DuskView from './DuskView.svelte';
import HitDiceView from './HitDiceView.svelte';
import NightView from './NightView.svelte';
import ObstacleDialog from './ObstacleDialog.svelte';
import { dailyPlan } from './plan';

function roleOf(trip: DailyTrip, id: string): string | undefined {
  const { guide, progress } = trip.journey;
  const { today, dawn, dusk } = progress;
  if (today.evening === 'camp' && today.rest !== 'march') {
    if (dusk?.encampers.includes(id)) return 'Encamper';
    if (dusk?.foragers.includes(id)) return 'Forager';
    return dusk?.cook === id ? 'Cook' : undefined;
  }
  if (!today.planned) return undefined;
  if (id === guide) return 'Guide';
  if (idsOf(travellers(trip)).includes(id)) return 'Traveller';
  return id === dawn?.scout ? 'Scout' : 'Cartographer';
}

function momentOf({ journey }: DailyTrip): string | undefined {
  const { stretch, evening } = journey.progress.today;
  if (stretch?.extra) return 'After dark';
  if (evening) return 'In camp';
  return stretch ? `Stretch ${stretch.number}` : undefined;
}

export const dailyViews: RuleViews<Progress> = {
  choices: {
    dawn: DawnView,
    ambush: AmbushView,
    dusk: DuskView,
    night: NightView,
    'hit-dice': HitDiceView,
  },
  actions: [
    {
      label: 'Call an obstacle',
      icon: Mountain,
      key: 'o',
      when: ({ journey }) => !journey?.halted,
      dialog: ObstacleDialog,
    },
  ],
  plan: dailyPlan,
  momentOf,
  roleOf,
};
