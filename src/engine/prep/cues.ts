import { z } from 'zod';
import { wholeField } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import { answer } from '../../base/message';
import type { Scene } from '../../model/prep/messages';
import type { Prepared } from '../../model/prep/prepared';
import type { PlaceOffer } from '../../model/world/page';
import type { EncounterChoice } from '../steps/shared-steps';
import type { ChoiceOf } from '../steps/step';

/*
 * A cue is a question that no rule set asks: the DM's own prep comes up. It goes before the step's
 * question, and can come between journeys too. Its key names no day, so that a replay finds its
 * answer wherever it comes.
 */

const preparedAnswer = answer('prepared', {
  verdict: z.enum(['run', 'postpone', 'skip']),
  days: wholeField(1, LIMITS.journeyDays).optional(),
});
/** With `stay`, days that were still to pass do not. */
const sceneAnswer = answer('scene', { stay: z.boolean().optional() });
const placeAnswer = answer('place', {
  water: z.boolean(),
  nights: wholeField(0, LIMITS.journeyDays),
});

/** With `halt`, a party that has paused among hexes goes no further today. */
const pauseAnswer = answer('pause', { halt: z.boolean() });

export const cueAnswers = [preparedAnswer, sceneAnswer, placeAnswer, pauseAnswer];

export interface PreparedChoice extends ChoiceOf<z.infer<typeof preparedAnswer>> {
  prepared: Prepared;
}
export interface SceneChoice extends ChoiceOf<z.infer<typeof sceneAnswer>> {
  scene: Scene;
}
export interface PlaceChoice extends ChoiceOf<z.infer<typeof placeAnswer>> {
  page: number;
  name: string;
  /** Those that the party can take up just now. */
  offers: PlaceOffer[];
}

export interface PauseChoice extends ChoiceOf<z.infer<typeof pauseAnswer>> {
  why: 'keyed' | 'goal' | 'barred';
}

export type Cue = PreparedChoice | SceneChoice | PlaceChoice | PauseChoice | EncounterChoice;

const NO_DAY = '0/0/';

export function cueKey(...parts: (string | number)[]): string {
  return NO_DAY + parts.join('/');
}

/** No journey has the number 0, so no step's key begins as a cue's does. */
export function isCueKey(key: string): boolean {
  return key.startsWith(NO_DAY);
}

/** What a scene's table gave is reworded apart from what is read aloud. */
export function drawKey(scene: string): string {
  return `${scene}/draw`;
}

export function isCue(question: { key: string }): question is Cue {
  return isCueKey(question.key);
}
