import type { Command } from '../campaign/vocabulary';
import { isCueKey } from '../engine/prep/cues';
import { preparedKeys } from '../engine/prep/prepared';
import type { State } from '../engine/state/state';
import type { Recorded } from './contest';

/** The key of the cue that a recorded command belongs to, if it is to come wherever that does. */
export function cueOfRecorded({ entry: { command }, question }: Recorded): string | undefined {
  const key = keyNamedBy(command, question?.key);
  return key !== undefined && isCueKey(key) ? key : undefined;
}

function keyNamedBy(command: Command, open: string | undefined): string | undefined {
  switch (command.type) {
    case 'WriteNote':
      return command.about ?? (command.day === undefined ? open : undefined);
    case 'Correct':
      return command.why === 'contest' ? undefined : (command.tie ?? open);
    default:
      return undefined;
  }
}

/** What was written or entered about a cue comes with it, sooner or later than it was recorded. */
export interface Attached {
  /** Of an item that answers no question: whether to give it in its recorded turn. */
  isDue(item: Recorded): boolean;
  /** What goes before this answer and has not been given, in order. */
  before(answer: Recorded): Recorded[];
  /** What is still waiting at the end. */
  left(): Recorded[];
  /** A note's number follows the order of writing, which moving one changes. */
  renumbered(command: Command): Command;
  noteGiven(item: Recorded, state: State): void;
}

function noteOf({ entry }: Recorded): number | undefined {
  return entry.events.find((event) => 'note' in event)?.note;
}

const PAGE_COMMANDS: readonly Command['type'][] = ['AddPages', 'SavePage', 'RemovePage'];

/** `unused` gives the recorded answers that have not been given again yet. */
export function trackAttached(
  items: readonly Recorded[],
  asks: (key: string) => boolean,
  unused: () => Recorded[],
): Attached {
  const given = new Set<Recorded>();
  const held: Recorded[] = [];
  const numbers = new Map<number | undefined, number>();
  const waiting = (): Recorded[] => held.filter((item) => !given.has(item));

  function mustWait(item: Recorded): boolean {
    const { command, n } = item.entry;
    const [key, note] = [cueOfRecorded(item), noteOf(item)];
    if (key && asks(key)) return false;
    if (key) return unused().some(({ entry, question }) => question?.key === key && entry.n > n);
    if (note !== undefined) return waiting().some((each) => noteOf(each) === note);
    // An event that was tidied away after it had been run is still to be met.
    return (
      command.type === 'RemovePrepared' &&
      unused().some(({ question }) => question?.key.startsWith(preparedKeys(command.id)))
    );
  }

  return {
    isDue(item) {
      if (given.has(item)) return false;
      if (mustWait(item)) held.push(item);
      else given.add(item);
      return given.has(item);
    },
    before({ entry: { n }, question }) {
      if (!question || !isCueKey(question.key)) return [];
      const earlier = items.filter((item) => item.entry.n < n && !given.has(item));
      const last = earlier.findLast((item) => cueOfRecorded(item) === question.key)?.entry.n ?? -1;
      // A note that comes sooner brings along the pages that it may name.
      const due = earlier.filter(
        (item) =>
          cueOfRecorded(item) === question.key ||
          (item.entry.n < last && PAGE_COMMANDS.includes(item.entry.command.type)),
      );
      for (const item of due) given.add(item);
      return due;
    },
    left: waiting,
    renumbered: (command) =>
      'note' in command ? { ...command, note: numbers.get(command.note) ?? command.note } : command,
    noteGiven(item, { notes }) {
      if (item.entry.command.type === 'WriteNote') numbers.set(noteOf(item), notes);
    },
  };
}
