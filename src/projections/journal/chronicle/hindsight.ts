import type { Entry } from '../../../campaign/entry';

/** What later entries say about earlier ones. */
export interface Hindsight {
  /** Each note that was revised, as it now reads, or null if it was struck out. */
  notes: Map<number, { text: string; secret: boolean } | null>;
  /** Whether each encounter that is over was waved off, by key. */
  wavedOff: Map<string, boolean>;
  /** The journeys' names and the game sessions' titles, by number. */
  journeys: Map<number, string>;
  sessions: Map<number, string | undefined>;
}

export function hindsightOf(entries: readonly Entry[]): Hindsight {
  const known: Hindsight = {
    notes: new Map(),
    wavedOff: new Map(),
    journeys: new Map(),
    sessions: new Map(),
  };
  for (const { events } of entries) {
    for (const event of events) {
      switch (event.type) {
        case 'NoteRevised':
          if (known.notes.get(event.note) !== null) known.notes.set(event.note, event);
          break;
        case 'NoteStruck':
          known.notes.set(event.note, null);
          break;
        case 'EncounterEnded':
          known.wavedOff.set(event.key, event.wavedOff);
          break;
        case 'JourneyStarted':
          known.journeys.set(event.number, event.name);
          break;
        case 'SessionStarted':
        case 'SessionTitled':
          known.sessions.set(event.number, event.title);
      }
    }
  }
  return known;
}
