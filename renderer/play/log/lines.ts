import { shortDateText } from '../../../src/calendar/reckoning';
import type { Event } from '../../../src/campaign/vocabulary';
import type { Roll } from '../../../src/dice/roll';
import { eventWords, type Naming } from '../../../src/history/words';
import type { Entry } from '../../../src/log/records';

type Told =
  { kind: 'roll'; roll: Roll } | { kind: 'day' | 'note' | 'alarm' | 'words'; text: string };

export type Line = Told & {
  id: string;
  entry: number;
  /** Whether the DM's latest action brought it. */
  fresh: boolean;
};

/** Entries as the lines of the play screen's log, with each run of plain sentences as one. */
export function linesOf(entries: readonly Entry[], naming: Naming): Line[] {
  // A head closes each action, so the latest one is the last run of consecutive numbers.
  const firstFresh = entries.findLastIndex(({ n }, index) => entries[index - 1]?.n !== n - 1);
  const lines: Line[] = [];
  entries.forEach(({ n, events }, index) => {
    const fresh = index >= firstFresh;
    events.forEach((event, place) => {
      const told = tell(event, naming);
      const last = lines.at(-1);
      if (told?.kind === 'words' && last?.kind === 'words' && last.fresh === fresh) {
        last.text += ` ${told.text}`;
      } else if (told) lines.push({ ...told, id: `${n}/${place}`, entry: n, fresh });
    });
  });
  return lines;
}

function tell(event: Event, naming: Naming): Told | undefined {
  if (event.type === 'Rolled') return { kind: 'roll', roll: event.roll };
  if (event.type === 'DayBegan') {
    return {
      kind: 'day',
      text: `Day ${event.day}, ${shortDateText(naming.reckoning, event.date)}`,
    };
  }
  const text = eventWords(event, naming);
  if (!text) return undefined;
  if (event.type === 'NoteWritten') return { kind: 'note', text };
  const alarming =
    ['CharacterDied', 'EncounterBegan', 'Surprised'].includes(event.type) ||
    (event.type === 'ExhaustionChanged' && event.by > 0);
  return { kind: alarming ? 'alarm' : 'words', text };
}
