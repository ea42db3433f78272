import type { GuideChoice, EncounterChoice } from '../../../engine/steps/shared-steps';
import type { DayChoice, HuntsmanChoice } from './day';
import type { PlannersChoice, BoonChoice } from './planning';
import type { RolesChoice } from './roles';

export type LongChoice =
  | PlannersChoice
  | BoonChoice
  | DayChoice
  | GuideChoice
  | RolesChoice
  | HuntsmanChoice
  | EncounterChoice;
