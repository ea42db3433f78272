import type { Of } from '../base/message';
import type { Action } from '../campaign/action';
import { rollIn } from '../campaign/entry';
import type { CommandInput } from '../campaign/vocabulary';
import type { CoreCommand } from '../engine/state/core-commands';
import type { State } from '../engine/state/state';
import type { Roll } from '../model/dice/roll';
import type { Contest, Revision } from './contest';
import { futuresOf, type Futures } from './futures';
import { isBefore, momentOf } from './moment';
import type { SetAside } from './rebase';
import { beginReplay } from './replay';
import type { Ask } from './reuse';

/** With a 10 on every d20 a party may never arrive, so the preview gives up after this many days. */
export const MOST_ASSUMED_DAYS = 60;

export type Correction = Pick<Of<CoreCommand, 'Correct'>, 'party' | 'rations'>;

export interface Preview extends Futures {
  claimed: Roll;
  /** Whether it gave up before the new future had caught up with the present. */
  cutShort: boolean;
  setAside: readonly SetAside[];
  /** What would take the party from the recorded present to the new one. */
  correction: Correction;
}

/** Both futures, with the suggested choice and a 10 on the d20 wherever an answer is lacking. */
export function previewOf(contest: Contest, revision: Revision): Preview {
  const { before, present } = contest;
  const replay = beginReplay(contest, revision, 0);
  const { action } = replay;
  const assumed = new Set<number>();
  let unplayed = 0;

  for (
    let ask;
    (ask = replay.ask ?? stillBehind(action, present)) && unplayed < MOST_ASSUMED_DAYS;
  ) {
    const { today } = action.state;
    // A choice that "play on" would have made unasked is not worth a mark.
    if (ask.question.kind === 'rolls' || ask.question.pause || ask.why === 'illegal')
      assumed.add(today);
    replay.answer(assumption(ask));
    if (action.state.today !== today && ask.why === 'new') unplayed++;
    if (action.entries.at(-1)?.replays !== undefined) unplayed = 0;
  }

  const entries = contest.recorded.map(({ entry }) => entry);
  return {
    ...futuresOf(before, { state: present, entries }, action, assumed),
    claimed: action.entries.map(rollIn).find(Boolean) as Roll,
    cutShort: unplayed === MOST_ASSUMED_DAYS,
    setAside: replay.setAside,
    correction: difference(present, action.state),
  };
}

function stillBehind({ state, question }: Action, present: State): Ask | null {
  return question && isBefore(momentOf(state), momentOf(present)) ? { question, why: 'new' } : null;
}

function assumption({ question, faces = [] }: Ask): CommandInput {
  if (question.kind === 'choice')
    return { type: 'Choose', key: question.key, answer: question.suggested };
  const { key, count = 0, sides = 20 } = { ...question.rolls[0], key: question.key };
  const middling = Math.ceil(sides / 2);
  return {
    type: 'Roll',
    key,
    faces: Array.from({ length: count }, (_, die) => faces[die] ?? middling),
  };
}

export function difference(from: State, to: State): Correction {
  const party = from.party.flatMap((was) => {
    const now = to.party.find(({ id }) => id === was.id) ?? was;
    const change: Correction['party'][number] = { who: was.id };
    for (const part of ['hp', 'hitDice', 'exhaustion', 'fortitudeDc'] as const) {
      if (now[part] !== was[part]) change[part] = now[part] - was[part];
    }
    if (now.dead !== was.dead) change.dead = now.dead;
    return Object.keys(change).length > 1 ? [change] : [];
  });
  return { party, rations: to.rations - from.rations };
}
