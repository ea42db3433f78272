import type { RuleSet } from '../rule-set';
import type { EncounterChoice, GuideChoice } from '../shared-steps';
import { CHECKS } from './checks';
import { conduct } from './conduct';
import {
  day,
  evening,
  huntsman,
  meal,
  newGuide,
  rest,
  travel,
  type DayChoice,
  type HuntsmanChoice,
} from './day';
import { diary } from './diary';
import { totalDays, wholeDays } from './length';
import { answers, events, type LongEvent } from './messages';
import { outlook, planned } from './outlook';
import {
  boon,
  measure,
  morning,
  plan,
  planners,
  type BoonChoice,
  type PlannersChoice,
} from './planning';
import { blank, evolve, type Progress } from './progress';
import { reroute } from './reroute';
import { DUTIES, roleNow, roles, type RolesChoice } from './roles';
import { encounter, round, tie, toll } from './round';
import { script } from './script';
import { tally } from './tally';
import { words } from './words';

export const long: RuleSet<{
  progress: Progress;
  event: LongEvent;
  command: never;
  choice:
    | PlannersChoice
    | BoonChoice
    | DayChoice
    | GuideChoice
    | RolesChoice
    | HuntsmanChoice
    | EncounterChoice;
}> = {
  title: 'Long journey',
  summary:
    'The trip is planned at once, and dice are rolled every few days. For weeks on the road.',
  roles: Object.values(DUTIES).map(({ name }) => name),
  checks: Object.values(CHECKS),
  schemas: { events, answers, commands: [] },
  blank,
  leastDays: (legs) => totalDays(wholeDays(legs)),
  start: measure,
  steps: {
    ...{ planners, plan, boon },
    ...{ morning, day, newGuide, roles, meal, rest, huntsman, travel },
    ...{ round, tie, toll, encounter, evening },
  },
  reroute,
  evolve,
  outlook,
  planned,
  meals: ({ left }) => left,
  mealsLeft: (_, { left }) => left,
  roleNow,
  words,
  quiet: { DayChosen: 'A new day begins on the road.' },
  diary,
  tally,
  conduct,
  script,
};
