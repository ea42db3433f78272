import { produce } from 'immer';
import { workingCopy, type State } from '../engine/state/state';
import { decide } from './decide';
import type { Entry } from './entry';
import { evolve } from './evolve';
import { pending, type Question } from './pending';
import type { CommandInput } from './vocabulary';

/** Where an action starts: the state, the entry it stands on, the next record's number, the time. */
export interface ActionStart {
  state: State;
  tip: number | null;
  next: number;
  at: number;
  /** No view follows its states, so they need not share what stays the same, which is far quicker. */
  unwatched?: boolean;
}

/** One action of the DM's, in the making. Nothing of it is stored until the whole is. */
export interface Action {
  readonly state: State;
  readonly question: Question | null;
  readonly entries: readonly Entry[];
  /** Adds the command's entry, or refuses it and changes nothing. */
  give(command: CommandInput, replays?: Pick<Entry, 'n' | 'at'>): Entry;
}

export function beginAction(start: ActionStart): Action {
  let { state } = start;
  let question: Question | null | undefined;
  const entries: Entry[] = [];
  return {
    entries,
    get state() {
      return state;
    },
    get question() {
      return question === undefined ? (question = pending(state)) : question;
    },
    give(input, replays) {
      const { command, events } = decide(state, input);
      const [first] = events;
      const entry: Entry = {
        kind: 'entry',
        n: start.next + entries.length,
        at: replays?.at ?? start.at,
        parent: entries.at(-1)?.n ?? start.tip,
        day: first?.type === 'JourneyStarted' ? first.date : state.today,
        command,
        events,
        ...(replays && { replays: replays.n }),
      };
      const fold = (draft: State): void => events.forEach((event) => evolve(draft, event));
      if (start.unwatched) fold((state = workingCopy(state)));
      else state = produce(state, fold);
      question = undefined;
      entries.push(entry);
      return entry;
    },
  };
}

/** The campaign as it would stand after these commands. Nothing is stored. */
export function stateAfter(state: State, commands: readonly CommandInput[]): State {
  const action = beginAction({ state, tip: null, next: 0, at: 0 });
  for (const command of commands) action.give(command);
  return action.state;
}
