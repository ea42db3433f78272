import type { GuideChoice, EncounterChoice } from '../../../engine/steps/shared-steps';
import type { DawnChoice } from './dawn';
import type { DuskChoice } from './dusk';
import type { NightChoice } from './night';
import type { HitDiceChoice } from './rest';
import type { AmbushChoice } from './scouting';

export type DailyChoice =
  | DawnChoice
  | GuideChoice
  | AmbushChoice
  | EncounterChoice
  | DuskChoice
  | NightChoice
  | HitDiceChoice;
