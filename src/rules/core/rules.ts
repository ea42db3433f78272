import { suppersBefore, type RuleSet } from '../../engine/rule-set/rule-set';
import { requireWayOn } from '../../model/route/along';
import { board } from './board';
import { conduct } from './conduct';
import { diary } from './diary/diary';
import { leastDays, mealsLeft, outlook, planned } from './outlook';
import { script } from './script';
import { CHECKS } from './state/checks';
import { answers, events, type CoreTravelEvent } from './state/messages';
import { blank, evolve, type CoreTravelProgress } from './state/progress';
import { roleNow } from './state/roles';
import { ROLES, TERMS } from './state/terms';
import type { CoreTravelChoice } from './steps/choices';
import { byDay, byNight } from './steps/encounters';
import { astray, forcedMarch, navigate, onward, veer } from './steps/march';
import { breakDawn, morning } from './steps/morning';
import { house, rest } from './steps/night';
import { forage, haul, supper } from './steps/supper';
import { tally } from './tally';
import { words } from './words';

export const core: RuleSet<{
  progress: CoreTravelProgress;
  event: CoreTravelEvent;
  command: never;
  choice: CoreTravelChoice;
}> = {
  title: 'Core travel',
  summary: 'Slow, normal or fast, a day at a time, for tables that play by the book.',
  explores: true,
  terms: TERMS,
  roles: Object.values(ROLES),
  checks: Object.values(CHECKS),
  skills: [...Object.values(ROLES).flatMap(({ skills }) => skills), 'conSave', 'wis'],
  schemas: { events, answers, commands: [] },
  blank,
  leastDays,
  start: breakDawn,
  nextDay: breakDawn,
  steps: {
    ...{ morning, navigate, astray, veer },
    ...{ dayDie: byDay.die, dayLookout: byDay.lookout, dayEncounter: byDay.encounter },
    ...{ onward, forcedMarch, forage, haul, supper, house },
    ...{ nightDie: byNight.die, nightLookout: byNight.lookout, nightEncounter: byNight.encounter },
    rest,
  },
  reroute: ({ state: { journey } }, legs) =>
    requireWayOn(journey.legs, legs, journey.progress.walked),
  evolve,
  outlook,
  planned,
  meals: suppersBefore,
  mealsLeft,
  roleNow,
  board,
  words,
  diary,
  tally,
  conduct,
  script,
};
