import type { RuleSet } from '../rule-set';
import type { EncounterChoice, GuideChoice } from '../shared-steps';
import { camp, cook, forage, hunger, ingredients, noSupper, sickness } from './camp';
import { CHECKS } from './checks';
import { conduct } from './conduct';
import { breakDawn, dawn, type DawnChoice } from './dawn';
import { diary } from './diary';
import { leastDays, reroute } from './distance';
import { dusk, type DuskChoice } from './dusk';
import { answers, commands, events, type DailyCommand, type DailyEvent } from './messages';
import { night, nightEncounter, shift, watch, type NightChoice } from './night';
import * as obstacle from './obstacle';
import { meals, mealsLeft, outlook, planned } from './outlook';
import { blank, evolve, type Progress } from './progress';
import { heal, hitDice, sleep, type HitDiceChoice } from './rest';
import { roleNow } from './roles';
import { ambush, animals, encounter, scout, surprise, type AmbushChoice } from './scouting';
import { guide, map, march, newGuide, rush, setOut } from './stretch';
import { script } from './script';
import { tally } from './tally';
import { words } from './words';

export const daily: RuleSet<{
  progress: Progress;
  event: DailyEvent;
  command: DailyCommand;
  choice:
    | DawnChoice
    | GuideChoice
    | AmbushChoice
    | EncounterChoice
    | DuskChoice
    | NightChoice
    | HitDiceChoice;
}> = {
  title: 'Day by day',
  summary: 'Every stretch, camp and watch is played. For short, dangerous trips.',
  roles: ['Guide', 'Scout', 'Cartographer', 'Traveller', 'Encamper', 'Forager', 'Cook', 'Watch'],
  checks: Object.values(CHECKS),
  schemas: { events, answers, commands },
  blank,
  leastDays,
  start: breakDawn,
  steps: {
    dawn,
    ...{ setOut, newGuide, map, guide, scout, ambush, surprise, encounter, animals, rush },
    march,
    ...{ dusk, camp, forage, ingredients, cook, sickness, noSupper, hunger },
    ...{ watch, shift, nightEncounter, night, hitDice, heal, sleep },
  },
  aside: obstacle,
  obey: obstacle.callObstacle,
  reroute,
  evolve,
  outlook,
  planned,
  meals,
  mealsLeft,
  roleNow,
  words,
  quiet: { NightSpent: 'The party sleeps, and nothing breaks its rest.' },
  diary,
  tally,
  conduct,
  script,
};
