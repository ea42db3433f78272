import { z } from 'zod';
import { textField } from '../../base/fields';
import { answer } from '../../base/message';
import { ableOf, adventurers, idField, idsOf, requireAble } from '../../model/party/character';
import type { Play } from '../state/play';
import type { Encounter, JourneyState } from '../state/state';
import { keyOf } from './ask';
import { useRows } from './encounter';
import { askChoice, type ChoiceOf } from './step';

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

export function lostGuide({ journey, party }: JourneyState): boolean {
  return journey.guide !== null && ableOf(party, [journey.guide]).length === 0;
}

/** Asks for another Guide if the party has lost its own. */
export function askForGuide(state: JourneyState, what: string): GuideChoice | null {
  if (!lostGuide(state)) return null;
  const { journey, party } = state;
  const cast = idsOf(adventurers(party));
  const suggested = { topic: 'guide', who: cast[0] as string } as const;
  return askChoice(keyOf(journey, what), suggested, cast);
}

export function nameGuide(play: Play<JourneyState>, { who }: GuideChoice['suggested']): void {
  requireAble(play.state.party, who, 'answer.who');
  play.emit({ type: 'GuideNamed', who });
}

export function askAboutEncounter(
  { journey }: JourneyState,
  animalsAtRisk = false,
): EncounterChoice | null {
  return journey.encounter && encounterChoice(journey.encounter, animalsAtRisk);
}

export function encounterChoice(encounter: Encounter, animalsAtRisk = false): EncounterChoice {
  const suggested = { topic: 'encounter', wavedOff: false } as const;
  return { ...askChoice(encounter.key, suggested), encounter, animalsAtRisk };
}

export function endEncounter(
  play: Play,
  { wavedOff, reason }: EncounterChoice['suggested'],
  { key, encounter }: EncounterChoice,
): void {
  play.emit({ type: 'EncounterEnded', key, wavedOff, reason });
  if (!wavedOff) useRows(play, encounter.drawn);
}

/** Once the DM has answered, that answer is the default and the lineup has done its work. */
export function spendLineup(play: Play, phase: string): void {
  if (play.state.lineup[phase]) play.emit({ type: 'LineupUsed', phase });
}
