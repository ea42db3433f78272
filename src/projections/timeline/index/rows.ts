import type { Of } from '../../../base/message';
import type { Trail } from '../../../campaign/queries/trail';
import type { Event } from '../../../campaign/vocabulary';
import type { DayTally } from '../../../engine/rule-set/rule-set';
import type { RecordedJourney } from '../../../model/world/past';
import type { Writing } from '../../../model/world/writing';

/** A day's part in a journey. */
export interface Road {
  journey: number;
  name: string;
  /** The legs travelled that day or, until the party has `moved`, the one that it is on. */
  legs: string[];
  moved: boolean;
  planned?: true;
  /** Whether it is the day on which the party is due to arrive. */
  due?: boolean;
  /** The DC of a round of checks that is planned for the day. */
  checks?: number;
}

export interface Ending extends Pick<Road, 'journey' | 'name'> {
  how: Of<Event, 'JourneyEnded'>['how'];
}

/** How things stood at a day's close. `exhaustion` has the living members of the party, by id. */
export interface Levels {
  rations: number;
  /** Where it is counted. */
  water?: number;
  exhaustion: Record<string, number>;
  /** The number of the latest game session. */
  session: number;
}

export type DayNoteRow = Omit<Of<Event, 'NoteWritten'>, 'type' | 'about' | 'session'>;

/** A note as it now reads, with the journey and leg and the game session that it belongs to. */
export interface NoteRow extends DayNoteRow {
  where?: string[];
  session?: number;
  /** Set when its day only keeps it in order. */
  undated?: boolean;
  struck?: boolean;
}

/** An encounter that came, a prepared event that was run, or a visit to a place. */
export interface Telling {
  kind: 'encounter' | 'scene' | 'visit';
  /** By which it can be reworded. */
  key?: string;
  title?: string;
  /** What the players were told at first, and what is for the DM alone. */
  told: Writing;
  secrets: Writing;
}

export type TellingRow = Telling & Pick<NoteRow, 'day' | 'where' | 'session'>;

/** A journey that was played, with the names of its legs. */
export interface JourneyRow {
  number: number;
  name: string;
  from: number;
  legs: string[];
}

/** The numbers of the first and last entries that bear on something. */
interface Entries {
  first: number;
  last: number;
}

/** A day on which anything happened or was noted. Other days have no row. */
export interface Day {
  date: number;
  entries?: Entries;
  levels?: Levels;
  road?: Road;
  /** The recorded journeys of a day whose road is another's. */
  alsoOn?: string[];
  /** Apart from the road, which another journey may take over on the same day. */
  endings?: Ending[];
  miles?: number;
  rest?: DayTally['rest'];
  /** Whether it was let pass, with neither travel nor rest. */
  downtime?: true;
  lost?: string[];
  encounters?: number;
  /** Those who went without food or water, and the supplies that ran out. */
  short?: (Omit<Of<Event, 'WentShort'>, 'type' | 'stops'> | { out: string })[];
  mapped?: string[];
  deaths?: string[];
  /** The verdicts on that day's rolls, in words. */
  contests?: string[];
  notes?: DayNoteRow[];
  tellings?: Telling[];
  /** The titles of the prepared events that are expected on it. */
  prepared?: string[];
  /** The game sessions that began on it. */
  sessions?: Pick<Session, 'number' | 'title'>[];
}

export interface Session {
  number: number;
  title?: string;
  /** The real time at which it began, which old notes may not say. */
  at?: number;
  /** Set when it was brought in from old notes, and when those gave it no date in the world. */
  past?: boolean;
  undated?: boolean;
  from: number;
  to: number;
  entries: Entries;
  miles: number;
  encounters: number;
}

/** What the index holds under a number: a date, or that of a session, a note or a journey. */
export interface Rows {
  days: Day;
  sessions: Session;
  notes: NoteRow;
  tellings: TellingRow;
  journeys: JourneyRow;
  /** Without a journey once it is struck out. */
  recorded: { journey?: RecordedJourney };
  trails: Trail;
}

export interface Totals {
  miles: number;
  /** Days spent on a journey. */
  days: number;
  encounters: number;
  contests: number;
  /** Days that were let pass. */
  downtime: number;
  /** How many tellings have rows. */
  tellings?: number;
  /** The earliest and latest days that have had a row. */
  first: number;
  last: number;
  /** The miles of the latest journey, and the leg that it last travelled. */
  journey: { miles: number; leg: number };
}

export function noTotals(): Totals {
  const journey = { miles: 0, leg: 0 };
  return { miles: 0, days: 0, encounters: 0, contests: 0, downtime: 0, first: 0, last: 0, journey };
}
