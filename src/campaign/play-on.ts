import type { OpenRoll } from '../model/dice/roll';
import type { Action } from './action';
import type { Question } from './pending';
import type { Choice, CommandInput } from './vocabulary';

/** The suggested answer to a choice, or the app's dice for every open roll. */
export function defaultAnswers(question: Question): CommandInput[] {
  return question.kind === 'choice'
    ? [{ type: 'Choose', key: question.key, answer: question.suggested }]
    : question.rolls.map(({ key }) => ({ type: 'Roll', key }));
}

/** The next answer that needs nobody: an app-rolled die, or a choice that does not pause. */
export function unaidedAnswer(
  question: Question | null,
  stopAt: readonly Choice['topic'][] = [],
  waits?: (roll: OpenRoll) => boolean,
): CommandInput | undefined {
  if (question?.kind === 'rolls') {
    const roll = question.rolls.find((each) => !each.real && !waits?.(each));
    return roll && { type: 'Roll', key: roll.key };
  }
  if (!question || question.pause || stopAt.includes(question.topic)) return undefined;
  return defaultAnswers(question)[0];
}

/**
 * Plays until something needs the DM. `stopAt` names further choices that the DM wants to see, and
 * `waits` further rolls that a player will make.
 */
export function playOn(
  action: Action,
  stopAt: readonly Choice['topic'][] = [],
  waits?: (roll: OpenRoll) => boolean,
): void {
  for (let next; (next = unaidedAnswer(action.question, stopAt, waits));) action.give(next);
}
