import { suppersBefore, type RuleSet } from '../../engine/rule-set/rule-set';
import { board } from './board';
import { conduct } from './conduct';
import { diary } from './diary/diary';
import { missed } from './missed';
import { mealsLeft, outlook, planned } from './outlook';
import { script } from './script';
import { CHECKS } from './state/checks';
import { leastDays, reroute } from './state/distance';
import { answers, commands, events, type DailyCommand, type DailyEvent } from './state/messages';
import { blank, evolve, type DailyProgress } from './state/progress';
import { roleNow, watchNow } from './state/roles';
import { ROLES, terms } from './state/terms';
import { camp, cook, forage, hunger, ingredients, noSupper, sickness } from './steps/camp';
import type { DailyChoice } from './steps/choices';
import { breakDawn, dawn } from './steps/dawn';
import { dusk } from './steps/dusk';
import { ruleFortitude } from './steps/fortitude';
import { houseCamp, houseStretch } from './steps/house';
import { night, nightEncounter, shift, watch } from './steps/night';
import * as obstacle from './steps/obstacle';
import { heal, hitDice, sleep } from './steps/rest';
import { ambush, animals, encounter, scout, surprise } from './steps/scouting';
import { guide, map, march, newGuide, rush, setOut, veer } from './steps/stretch';
import { tally } from './tally';
import { words } from './words';

export const daily: RuleSet<{
  progress: DailyProgress;
  event: DailyEvent;
  command: DailyCommand;
  choice: DailyChoice;
}> = {
  title: 'Day by day',
  summary: 'Every stretch, camp and watch is played, for short, dangerous trips.',
  explores: true,
  roles: Object.values(ROLES),
  terms,
  checks: Object.values(CHECKS),
  skills: [
    ...Object.values(terms.roles).flatMap(({ skills }) => skills),
    'animalHandling',
    'conSave',
    'con',
    'str',
  ],
  schemas: { events, answers, commands },
  blank,
  leastDays,
  start: breakDawn,
  nextDay: breakDawn,
  steps: {
    dawn,
    ...{ setOut, newGuide, map, guide, scout, ambush, surprise, encounter, animals, rush },
    ...{ veer, march, houseStretch, houseCamp },
    ...{ dusk, camp, forage, ingredients, cook, sickness, noSupper, hunger },
    ...{ watch, shift, nightEncounter, night, hitDice, heal, sleep },
  },
  adopted: ruleFortitude,
  aside: obstacle,
  handle: obstacle.callObstacle,
  missed,
  reroute,
  evolve,
  outlook,
  planned,
  meals: suppersBefore,
  mealsLeft,
  roleNow,
  watchNow,
  board,
  words,
  quiet: { NightSpent: 'The party sleeps, and nothing breaks its rest.' },
  diary,
  tally,
  conduct,
  script,
};
