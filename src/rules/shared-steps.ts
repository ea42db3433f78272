import { z } from 'zod';
import { answer } from '../campaign/message';
import type { Play } from '../campaign/play';
import type { Encounter, Trip } from '../campaign/state';
import { textField } from '../fields';
import { ableOf, adventurers, idField, idsOf, requireAble } from '../party/character';
import { keyOf } from './ask';
import type { ChoiceOf } from './rule-set';

const guideAnswer = answer('guide', { who: idField });
const encounterAnswer = answer('encounter', {
  wavedOff: z.boolean(),
  /** Waives the check that keeps the animals from bolting. */
  spareAnimals: z.boolean().optional(),
  reason: textField.optional(),
});

export const sharedAnswers = [guideAnswer, encounterAnswer];

export type GuideChoice = ChoiceOf<z.infer<typeof guideAnswer>>;
export interface EncounterChoice extends ChoiceOf<z.infer<typeof encounterAnswer>> {
  encounter: Encounter;
  /** Whether the animals may bolt afterwards. */
  animalsAtRisk: boolean;
}

export function lostGuide({ journey, party }: Trip): boolean {
  return journey.guide !== null && ableOf(party, [journey.guide]).length === 0;
}

/** Asks for another Guide if the party has lost its own. */
export function askForGuide(trip: Trip, what: string): GuideChoice | null {
  if (!lostGuide(trip)) return null;
  const { journey, party } = trip;
  const cast = idsOf(adventurers(party));
  const suggested = { topic: 'guide', who: cast[0] as string } as const;
  return {
    kind: 'choice',
    key: keyOf(journey, what),
    topic: 'guide',
    pause: true,
    cast,
    suggested,
  };
}

export function nameGuide(play: Play<Trip>, { who }: GuideChoice['suggested']): void {
  requireAble(play.state.party, who, 'answer.who');
  play.emit({ type: 'GuideNamed', who });
}

export function askAboutEncounter(
  { journey }: Trip,
  animalsAtRisk = false,
): EncounterChoice | null {
  const { encounter } = journey;
  if (!encounter) return null;
  return {
    kind: 'choice',
    key: encounter.key,
    topic: 'encounter',
    pause: true,
    cast: [],
    suggested: { topic: 'encounter', wavedOff: false },
    encounter,
    animalsAtRisk,
  };
}

export function endEncounter(
  play: Play<Trip>,
  { wavedOff, reason }: EncounterChoice['suggested'],
  { key }: EncounterChoice,
): void {
  play.emit({ type: 'EncounterEnded', key, wavedOff, reason });
}
