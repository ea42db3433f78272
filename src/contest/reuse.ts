import { rollIn } from '../campaign/entry';
import { openRoll, stepOf, type Question } from '../campaign/pending';
import type { Answer, Choice, ChooseCommand, Command } from '../campaign/vocabulary';
import { isCueKey } from '../engine/prep/cues';
import type { JourneyState } from '../engine/state/state';
import { extraDice } from '../model/dice/modifier';
import { bonusTotal, type OpenRoll, type Roll, type RollCommand } from '../model/dice/roll';
import type { Recorded } from './contest';

/** A question that a replay has to put to the DM. */
export interface Ask {
  /** For a choice that was answered before, `suggested` is that answer as near as it can be. */
  question: Question;
  /**
   * `new` was never answered; `illegal` was, in a way that no longer works; `widened` offers more than
   * it did; `more-dice` is a roll of real dice that now takes more of them.
   */
  why: 'new' | 'illegal' | 'widened' | 'more-dice';
  /** Why the recorded answer no longer works. */
  refusal?: string;
  /** The faces that the roll keeps. */
  faces?: number[];
}

/** A recorded answer, fitted to the question as it is asked now, or what must be asked instead. */
export function reuse(
  recorded: Recorded,
  state: JourneyState,
  now: Question,
): { command: Command } | Ask {
  const { command } = recorded.entry;
  if (command.type === 'Roll') {
    const open = openRoll(now, command.key) as OpenRoll;
    const then = openRoll(recorded.question, command.key) ?? open;
    const made = rollIn(recorded.entry) as Roll;
    const fitted = fitRoll({ ...command, extra: realExtra(made, open) }, made, then, open);
    return Array.isArray(fitted)
      ? { ...askAgain(recorded, state, now), why: 'more-dice', faces: fitted }
      : { command: fitted };
  }
  const { answer } = command as ChooseCommand;
  const then = recorded.question;
  if (isCueKey(now.key)) return { command };
  return then?.kind === 'choice' && outgrown(state, answer, then, now as Choice)
    ? { ...askAgain(recorded, state, now), why: 'widened' }
    : { command };
}

export function askAgain(
  { entry: { command } }: Recorded,
  state: JourneyState,
  now: Question,
): Pick<Ask, 'question'> {
  if (now.kind === 'rolls') {
    const { key } = command as RollCommand;
    return {
      question: { kind: 'rolls', key, rolls: now.rolls.filter((roll) => roll.key === key) },
    };
  }
  if (isCueKey(now.key)) return { question: now };
  const suggested =
    stepOf(state.journey).refit?.(state, (command as ChooseCommand).answer) ?? now.suggested;
  return { question: { ...now, suggested } as Choice };
}

function outgrown(state: JourneyState, answer: Answer, then: Choice, now: Choice): boolean {
  const ruled = stepOf(state.journey).outgrown?.(answer, then, now);
  return ruled ?? now.cast.some((id) => !then.cast.includes(id));
}

/** The real faces thrown with a roll's d20, for as long as it still takes the same dice. */
export function realExtra({ extra = [] }: Roll, now: OpenRoll): number[] | undefined {
  const faces: number[] = [];
  for (const { id, sides } of extraDice(now)) {
    const die = extra.find((each) => each.real && each.id === id && each.sides === sides);
    if (!die) break;
    faces.push(die.face);
  }
  return faces.length > 0 ? faces : undefined;
}

/** The command to give, or the faces to keep if real dice must be added to them. */
function fitRoll(
  command: RollCommand,
  made: Roll,
  then: OpenRoll,
  now: OpenRoll,
): RollCommand | number[] {
  const { faces, total, key, fill, extra } = command;
  if (now.count === 0) return { type: 'Roll', key, extra };
  if (total === undefined || then.count === 0) {
    if (!faces) return command;
    return faces.length < now.count && !fill
      ? faces
      : { ...command, faces: faces.slice(0, now.count) };
  }
  if (now.keep === 'sum' && now.count !== then.count) return [];
  // All that is known of a called total's dice is the one that was kept.
  const face = Math.max(1, Math.min(made.kept, now.sides));
  if (now.count > then.count) return Array.from({ length: then.count }, () => face);
  const gained = (bonusTotal(now) - bonusTotal(made)) * (now.keep === 'sum' ? now.count : 1);
  return { ...command, total: total + gained };
}
