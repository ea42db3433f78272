import { runsOf } from '../../../src/base/runs';
import type { Entry } from '../../../src/campaign/entry';
import type { Event } from '../../../src/campaign/vocabulary';
import { eventWords, namesOf, type Naming } from '../../../src/campaign/words/entry-words';
import { isToll, tollWords } from '../../../src/campaign/words/toll-words';
import { shortDateText } from '../../../src/model/calendar/reckoning';
import type { Roll } from '../../../src/model/dice/roll';

export interface LoggedRoll {
  roll: Roll;
  entry: number;
}

type Told =
  | { kind: 'rolls'; rolls: [LoggedRoll, ...LoggedRoll[]] }
  | { kind: 'day' | 'note' | 'alarm' | 'words'; text: string };

export type Line = Told & {
  id: string;
  /** Whether the DM's latest action brought any of it. */
  fresh: boolean;
};

/**
 * Entries as the lines of the play screen's log. So that a whole phase stays in view, rolls that
 * everybody makes are gathered in one line, and so is each run of sentences from one action.
 */
export function linesOf(entries: readonly Entry[], naming: Naming): Line[] {
  const lines: Line[] = [];
  let firstOfAction = 0;
  entries.forEach(({ n, day, events }, index) => {
    // A head closes each action, so a gap in the numbers is where the next one begins.
    if (entries[index - 1]?.n !== n - 1) {
      for (const line of lines) line.fresh = false;
      firstOfAction = lines.length;
    }
    runsOf(events, (a, b) => isHarm(a) && isHarm(b)).forEach((run, place) => {
      const told = tell(run as [Event], n, day, naming);
      if (!told) return;
      const joined =
        told.kind === 'rolls'
          ? joinGrid(lines, told.rolls[0])
          : lines.length > firstOfAction && joinSentences(lines.at(-1), told);
      if (!joined) lines.push({ ...told, id: `${n}/${place}`, fresh: true });
    });
  });
  return lines;
}

/** The lines at the end that fill this many rows, and at least all that the latest action brought. */
export function lastLines(lines: readonly Line[], rows: number): readonly Line[] {
  let filled = 0;
  const cut = lines.findLastIndex((line) => {
    if (filled >= rows && !line.fresh) return true;
    filled += line.kind === 'rolls' ? line.rolls.length : 1;
    return false;
  });
  return lines.slice(cut + 1);
}

function joinGrid(lines: readonly Line[], made: LoggedRoll): boolean {
  const grid = lines.findLast(({ kind }) => kind === 'rolls');
  const gridOf = ({ roll }: LoggedRoll): string => roll.key.replace(/\/c\d+$/, '');
  if (grid?.kind !== 'rolls' || gridOf(grid.rolls[0]) !== gridOf(made)) return false;
  grid.rolls.push(made);
  grid.fresh = true;
  return true;
}

function joinSentences(last: Line | undefined, told: Extract<Told, { text: string }>): boolean {
  if (last?.kind !== told.kind || told.kind === 'day' || told.kind === 'note') return false;
  last.text += ` ${told.text}`;
  return true;
}

function isHarm(event: Event): boolean {
  return event.type === 'CharacterDied' || (event.type === 'ExhaustionChanged' && event.by > 0);
}

/** A run is one event, or all the harm that fell at once. */
function tell(
  run: [Event, ...Event[]],
  entry: number,
  day: number,
  naming: Naming,
): Told | undefined {
  const [event] = run;
  if (isHarm(event)) {
    return { kind: 'alarm', text: tollWords(run.filter(isToll), namesOf(naming)).join(' ') };
  }
  if (event.type === 'Rolled') return { kind: 'rolls', rolls: [{ roll: event.roll, entry }] };
  if (event.type === 'DayBegan') {
    const date = shortDateText(naming.reckoning, event.date);
    return { kind: 'day', text: `Day ${event.day} · ${date}` };
  }
  const text = eventWords(event, naming, day);
  if (!text) return undefined;
  if (event.type === 'NoteWritten') return { kind: 'note', text };
  const alarming = [
    'EncounterBegan',
    'PreparedRun',
    'Surprised',
    'WentShort',
    'SupplyRanOut',
  ].includes(event.type);
  return { kind: alarming ? 'alarm' : 'words', text };
}
