import { attempt, Refusal } from '../base/refusal';
import type { Action } from '../campaign/action';
import { requireOpenRoll } from '../campaign/answer';
import type { Entry } from '../campaign/entry';
import { keysOf } from '../campaign/pending';
import type { Command } from '../campaign/vocabulary';
import { isCueKey } from '../engine/prep/cues';
import type { JourneyState } from '../engine/state/state';
import { trackAttached, type Attached } from './attached';
import { carryOver, movesTheStory, type Carry } from './carry-over';
import type { Contest, Recorded, Revision } from './contest';
import { isBefore, momentOf } from './moment';
import { trackFuture, type NewFuture } from './new-future';
import { newTables } from './new-tables';
import { askAgain, realExtra, reuse, type Ask } from './reuse';

/*
 * A replay is a rebase. Both futures run forwards in time, so it walks them side by side:
 *
 *   recorded   guide ─ scout ─ encounter ─ wounds ─────────── dusk ─ note
 *                │       │         ╳         ╳                 │      │
 *   new        guide'─ scout ─────────────────────── ambush? ─ dusk ─ note
 *              revised  reused       set aside         asked      reused
 */

export interface SetAside {
  entry: Entry;
  why: string;
}

/** Where the new future is written, and how what answers no question is carried into it. */
interface Onto {
  action: Action;
  setAside: SetAside[];
  carry: Carry;
  /** Is told the share of the recorded entries that it has come past. */
  progress?(share: number): void;
}

interface Walk extends Onto {
  future: NewFuture;
  /**
   * The recorded answers that have not been given again yet, by key, oldest first. A question can
   * come twice under one key, as when two Guides are lost on one stretch.
   */
  unused: Map<string, Recorded[]>;
  attached: Attached;
}

function walkOf(onto: Onto, future: NewFuture, items: readonly Recorded[]): Walk {
  const unused = answersIn(items);
  const attached = trackAttached(items, future.asks, () => [...unused.values()].flat());
  return { ...onto, future, unused, attached };
}

/** Gives the recorded entries again on the action. Whatever it yields must be answered there. */
export function* rebase(
  contest: Contest,
  { dice }: Revision,
  onto: Onto,
  at: number,
): Generator<Ask, null> {
  const { recorded, roll } = contest;
  const { key } = roll;
  const [contested, ...later] = recorded;
  const future = trackFuture(recorded, onto.action, key);
  const walk = walkOf(onto, future, later);
  const revised = { ...contested.entry, at };
  if (dice) {
    const extra = dice.extra ?? realExtra(roll, requireOpenRoll(onto.action.question, key));
    onto.action.give({ ...dice, extra, type: 'Roll', key }, revised);
  } else yield* giveAnswer(walk, contested, revised);
  future.update();
  const tables = newTables(contest);
  for (const ask of walkThrough(walk, later)) {
    // The DM may have left the replay at this very question, to make a table for it.
    if (ask.question.kind === 'choice' && ask.question.topic === 'encounter')
      for (const item of tables) if (walk.attached.isDue(item)) giveOther(walk, item);
    yield ask;
  }
  return null;
}

/** The same with no contested roll, for a future that is only looked at. */
export function retrace(recorded: readonly Recorded[], action: Action): Generator<Ask, null> {
  const future = trackFuture(recorded, action);
  return walkThrough(
    walkOf({ action, setAside: [], carry: carryOver }, future, recorded),
    recorded,
  );
}

function* walkThrough(walk: Walk, items: readonly Recorded[]): Generator<Ask, null> {
  const { future, unused, setAside, attached } = walk;
  const lastToMove = items.findLastIndex(({ entry }) =>
    movesTheStory(entry.command, future.contested),
  );
  for (const [index, item] of items.entries()) {
    walk.progress?.(index / items.length);
    if (index <= lastToMove) yield* catchUp(walk, item);
    if (isAnswer(item)) {
      if (isUnused(walk, item) && isAsked(walk, item)) yield* giveAnswer(walk, item);
    } else if (attached.isDue(item)) giveOther(walk, item);
  }
  for (let answer; (answer = waitingAnswer(walk));) yield* giveAnswer(walk, answer);
  for (const item of attached.left()) giveOther(walk, item);

  for (const { entry } of [...unused.values()].flat())
    setAside.push({ entry, why: 'it is no longer asked for' });
  setAside.sort((a, b) => a.entry.n - b.entry.n);
  return null;
}

function answersIn(items: readonly Recorded[]): Walk['unused'] {
  const answers: Walk['unused'] = new Map();
  for (const item of items.filter(isAnswer))
    answers.set(keyOf(item), [...(answers.get(keyOf(item)) ?? []), item]);
  return answers;
}

function isUnused({ unused }: Walk, answer: Recorded): boolean {
  return unused.get(keyOf(answer))?.includes(answer) ?? false;
}

function isAnswer({ entry: { command } }: Recorded): boolean {
  return command.type === 'Roll' || command.type === 'Choose';
}

function keyOf({ entry: { command } }: Recorded): string {
  return 'key' in command ? command.key : '';
}

function isAsked({ action }: Walk, answer: Recorded): boolean {
  return keysOf(action.question).includes(keyOf(answer));
}

/** An answer that was recorded at another moment, to the very question that is open now. */
function waitingAnswer({ action, unused }: Walk): Recorded | undefined {
  return keysOf(action.question)
    .map((key) => unused.get(key)?.[0])
    .find(Boolean);
}

/** A cue stands before the question of its own moment, unless the item was recorded under it. */
function isAhead({ action: { state, question } }: Walk, item: Recorded): boolean {
  const now = momentOf(state);
  const inTheWay = question && isCueKey(question.key) && question.key !== item.question?.key;
  return inTheWay ? !isBefore(item.moment, now) : isBefore(now, item.moment);
}

/** Plays the new future until it asks for `item`, or comes to the moment of its recording. */
function* catchUp(walk: Walk, item: Recorded): Generator<Ask> {
  const { action } = walk;
  while (action.question && isAhead(walk, item)) {
    if (isAnswer(item) && (isAsked(walk, item) || !isUnused(walk, item))) return;
    const answer = waitingAnswer(walk);
    if (answer) yield* giveAnswer(walk, answer);
    else yield { question: action.question, why: 'new' };
    walk.future.update();
  }
}

/** Gives a recorded answer to its open question, and asks the DM for as long as it does not fit. */
function* giveAnswer(walk: Walk, answer: Recorded, from = answer.entry): Generator<Ask> {
  const { action, unused } = walk;
  const key = keyOf(answer);
  unused.set(key, unused.get(key)?.filter((each) => each !== answer) ?? []);
  for (const item of walk.attached.before(answer)) giveOther(walk, item);
  while (action.question && isAsked(walk, answer)) {
    const state = action.state as JourneyState;
    const fitted = reuse(answer, state, action.question);
    const refusal = 'command' in fitted ? tryToGive(walk, fitted.command, from) : undefined;
    // A postponed event can come again at once, under the same key, for an answer of its own.
    if ('command' in fitted && !refusal) return;
    if (!('command' in fitted)) yield fitted;
    else if (refusal) {
      yield { ...askAgain(answer, state, action.question), why: 'illegal', refusal };
      if (!isAsked(walk, answer)) walk.setAside.push({ entry: answer.entry, why: refusal });
    }
    walk.future.update();
  }
}

/** Gives a recorded command that answers no question, or sets it aside. */
function giveOther(walk: Walk, item: Recorded): void {
  const carried = walk.carry(item, walk.future);
  const why =
    typeof carried === 'string'
      ? carried
      : tryToGive(walk, walk.attached.renumbered(carried), item.entry);
  if (why) walk.setAside.push({ entry: item.entry, why });
  else walk.attached.noteGiven(item, walk.action.state);
}

/** Gives a command, and returns why not if it is refused. */
function tryToGive({ action, future }: Walk, command: Command, from: Entry): string | undefined {
  const given = attempt(() => action.give(command, from));
  future.update();
  return given instanceof Refusal ? given.message : undefined;
}
