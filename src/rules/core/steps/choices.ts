import type { EncounterChoice } from '../../../engine/steps/shared-steps';
import type { MorningChoice } from './morning';
import type { LongRestChoice } from './night';

export type CoreTravelChoice = MorningChoice | EncounterChoice | LongRestChoice;
