import type { Entry } from '../../../campaign/entry';
import type { Writing } from '../../../model/world/writing';

/** What later entries say about earlier ones. */
export interface Hindsight {
  /** Each note that was revised, as it now reads, or null if it was struck out. */
  notes: Map<number, (Writing & { secret: boolean }) | null>;
  /** Whether each encounter that is over was waved off, by key. */
  wavedOff: Map<string, boolean>;
  /** What the players are told of an encounter or a scene in place of its first words, by key. */
  reworded: Record<string, Writing>;
  /** The journeys' names and the game sessions' titles, by number. */
  journeys: Map<number, string>;
  sessions: Map<number, string | undefined>;
  /** The first game session that was played here. */
  firstPlayed?: number;
  /** The day that stands in for a date, for each game session that was brought in without one. */
  undated: Map<number, number>;
}

export function hindsightOf(entries: readonly Entry[]): Hindsight {
  const known: Hindsight = {
    notes: new Map(),
    wavedOff: new Map(),
    reworded: {},
    journeys: new Map(),
    sessions: new Map(),
    undated: new Map(),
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
        case 'Reworded':
          known.reworded[event.key] = event.told;
          break;
        case 'JourneyStarted':
          known.journeys.set(event.number, event.name);
          break;
        case 'JourneyRecorded':
          known.journeys.set(event.journey.number, event.journey.name);
          break;
        case 'JourneyStruck':
          known.journeys.delete(event.number);
          break;
        case 'SessionRecorded':
          known.sessions.set(event.number, known.sessions.get(event.number) ?? event.title);
          if (event.undated) known.undated.set(event.number, event.day);
          break;
        case 'SessionStarted':
          known.firstPlayed ??= event.number;
          known.sessions.set(event.number, event.title);
          break;
        case 'SessionTitled':
          known.sessions.set(event.number, event.title);
      }
    }
  }
  return known;
}
