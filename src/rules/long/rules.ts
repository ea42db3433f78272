import type { RuleSet } from '../../engine/rule-set/rule-set';
import { board } from './board';
import { conduct } from './conduct';
import { diary } from './diary/diary';
import { outlook, planned } from './outlook';
import { reroute } from './reroute';
import { script } from './script';
import { CHECKS } from './state/checks';
import { milesIntoLeg } from './state/covered';
import { totalDays, wholeDays } from './state/length';
import { answers, events, type LongEvent } from './state/messages';
import { blank, evolve, type LongProgress } from './state/progress';
import { DUTIES, terms } from './state/terms';
import type { LongChoice } from './steps/choices';
import { day, evening, huntsman, lateGuide, meal, newGuide, rest, travel } from './steps/day';
import { house } from './steps/house';
import { boon, measure, morning, plan, planners, PLANNING_SKILLS } from './steps/planning';
import { roleNow, roles } from './steps/roles';
import { encounter, round, tie, toll } from './steps/round';
import { tally } from './tally';
import { words } from './words';

export const long: RuleSet<{
  progress: LongProgress;
  event: LongEvent;
  command: never;
  choice: LongChoice;
}> = {
  title: 'Long journey',
  summary: 'Dice are rolled only every few days, for weeks on the road.',
  roles: Object.values(DUTIES),
  terms,
  checks: Object.values(CHECKS),
  skills: [...PLANNING_SKILLS, ...Object.values(DUTIES).flatMap(({ skills }) => skills)],
  schemas: { events, answers, commands: [] },
  blank,
  leastDays: (legs) => totalDays(wholeDays(legs)),
  start: measure,
  nextDay: (play) => morning.next(play, []) as string,
  steps: {
    ...{ planners, plan, boon },
    ...{ morning, day, newGuide, roles, meal, rest, lateGuide, huntsman, travel },
    ...{ round, tie, toll, encounter, house, evening },
  },
  milesIntoLeg,
  reroute,
  evolve,
  outlook,
  planned,
  meals: ({ left }) => left,
  mealsLeft: (_, { left }) => left,
  roleNow,
  board,
  words,
  quiet: { DayChosen: 'A new day begins on the road.' },
  diary,
  tally,
  conduct,
  script,
};
