import { attempt, Refusal } from '../base/refusal';
import type { Action } from '../campaign/action';
import type { Entry } from '../campaign/entry';
import { keysOf } from '../campaign/pending';
import { unaidedAnswer } from '../campaign/play-on';
import type { Command, CommandInput } from '../campaign/vocabulary';
import type { JourneyState } from '../engine/state/state';
import { carryOver, movesTheStory, type Future } from './carry-over';
import { branchBefore, type Contest, type Recorded, type Revision } from './contest';
import { isBefore, momentOf } from './moment';
import { askAgain, reuse, type Ask } from './reuse';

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

/** A replay in the making. Nothing is stored until its action is, so it can be dropped at any point. */
export interface Replay {
  readonly action: Action;
  /** What it needs from the DM, or null once the recorded entries have run out. */
  readonly ask: Ask | null;
  /** Complete once `ask` is null. */
  readonly setAside: readonly SetAside[];
  /** Gives commands as the play screen would, and carries on to the next question. */
  answer(...commands: CommandInput[]): void;
}

/** Refuses a revision that the roll cannot take. */
export function beginReplay(contest: Contest, revision: Revision, at: number): Replay {
  const action = branchBefore(contest, revision, at);
  const setAside: SetAside[] = [];
  const steps = rebase(contest, revision, action, setAside, at);
  let ask = steps.next().value;
  return {
    action,
    setAside,
    get ask() {
      return ask;
    },
    answer(...commands) {
      try {
        for (const command of commands) action.give(command);
      } finally {
        ask = steps.next().value ?? null;
      }
    },
  };
}

/** Answers the choices that "play on" would not stop at and, with `appDice`, the app's own rolls. */
export function answerUnaided(replay: Replay, appDice: boolean): void {
  while (replay.ask && replay.ask.why !== 'illegal') {
    const { question } = replay.ask;
    const command =
      question.kind === 'choice' || (appDice && !replay.ask.faces)
        ? unaidedAnswer(question)
        : undefined;
    if (!command) return;
    replay.answer(command);
  }
}

function answerKey({ entry: { command } }: Recorded): string | undefined {
  return command.type === 'Roll' || command.type === 'Choose' ? command.key : undefined;
}

function* rebase(
  { recorded, roll }: Contest,
  { dice }: Revision,
  action: Action,
  setAside: SetAside[],
  at: number,
): Generator<Ask, null> {
  const [contested, ...later] = recorded;
  const unused = new Map(
    later.flatMap((each) => (answerKey(each) ? [[answerKey(each), each] as const] : [])),
  );
  const unasked = new Set(recorded.flatMap(({ question }) => keysOf(question)));
  const lastDays = new Map<number, number>();
  const isOpen = (key: string | undefined): boolean => keysOf(action.question).includes(key ?? '');

  function look(): void {
    for (const key of keysOf(action.question)) unasked.delete(key);
    const { journey } = action.state;
    if (journey) lastDays.set(journey.number, journey.day);
    // An encounter has begun before its question is put, while the surprise rolls are open.
    if (journey?.encounter) unasked.delete(journey.encounter.key);
  }

  /** Gives a command, and returns why not if it is refused. */
  function tryToGive(command: Command, from: Pick<Entry, 'n' | 'at'>): string | undefined {
    const given = attempt(() => action.give(command, from));
    look();
    return given instanceof Refusal ? given.message : undefined;
  }

  function* offer(answer: Recorded, from = answer.entry): Generator<Ask> {
    const key = answerKey(answer);
    unused.delete(key);
    for (let refusal: string | undefined; action.question && isOpen(key); look()) {
      const fitted = reuse(answer, action.state as JourneyState, action.question);
      if (!('command' in fitted)) yield fitted;
      else if ((refusal = tryToGive(fitted.command, from))) {
        yield {
          ...askAgain(answer, action.state as JourneyState, action.question),
          why: 'illegal',
          refusal,
        };
        if (!isOpen(key)) setAside.push({ entry: answer.entry, why: refusal });
      }
    }
  }

  /** An answer that was recorded at another moment, to the very question that is open now. */
  const waiting = (): Recorded | undefined =>
    keysOf(action.question)
      .map((key) => unused.get(key))
      .find(Boolean);

  look();
  const revised = { ...contested.entry, at };
  if (dice) action.give({ ...dice, type: 'Roll', key: roll.key }, revised);
  else yield* offer(contested, revised);
  look();

  const last = later.findLastIndex(({ entry }) => movesTheStory(entry.command, roll.key));
  for (const [index, item] of later.entries()) {
    const key = answerKey(item);
    const wanted = (): boolean => index <= last && (key === undefined || unused.has(key));
    while (
      wanted() &&
      action.question &&
      !isOpen(key) &&
      isBefore(momentOf(action.state), item.moment)
    ) {
      const answer = waiting();
      if (answer) yield* offer(answer);
      else yield { question: action.question, why: 'new' };
      look();
    }
    if (key !== undefined) {
      if (unused.has(key) && isOpen(key)) yield* offer(item);
      continue;
    }
    const future: Future = {
      state: action.state,
      contested: roll.key,
      lacks: (tie) => unasked.has(tie),
      reached: ({ journey, day }) => day === Infinity || day <= (lastDays.get(journey) ?? -1),
    };
    const carried = carryOver(item, future);
    const why = typeof carried === 'string' ? carried : tryToGive(carried, item.entry);
    if (why) setAside.push({ entry: item.entry, why });
  }
  for (let answer; (answer = waiting());) yield* offer(answer);

  for (const { entry } of unused.values())
    setAside.push({ entry, why: 'it is no longer asked for' });
  setAside.sort((a, b) => a.entry.n - b.entry.n);
  return null;
}
