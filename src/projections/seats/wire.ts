// What passes between the DM's window, the host and the phones.
import type { PlayersView } from '../players/view';
import type { OwnView } from './own';
import type { Proposal } from './proposal';
import type { JournalReading } from './reading';

export interface SeatStatus {
  id: string;
  who: string;
  /** Shown on the phone too, so that the DM can tell two askers apart. */
  code: string;
  admitted: boolean;
  connected: boolean;
}

/** For the DM alone. */
export interface TableStatus {
  link: string;
  /** The address that the DM has given, and those that this computer has. */
  given: string;
  addresses: string[];
  /** Whether the link leads only to this computer. */
  local: boolean;
  seats: SeatStatus[];
}

/** From the DM's window, whenever it changes. `own` goes by character. */
export interface TableShow {
  view: PlayersView;
  own: Record<string, OwnView>;
}

export interface TableReply {
  refusal?: string;
  reading?: JournalReading;
}

/** To the DM's window: all that has come since it last asked. */
export interface TableNews {
  count: number;
  status: TableStatus | null;
  proposals: { number: number; who: string; proposal: Proposal }[];
}

export interface Lobby {
  characters: { id: string; name: string; taken: boolean }[];
}

/** All that a phone is sent, but for the map's picture and the journal. */
export interface SeatScreen {
  who: string;
  code: string;
  admitted: boolean;
  /** Whether the DM's window is closed. */
  away: boolean;
  view?: PlayersView;
  own?: OwnView;
  /** Changes when the map's picture does. */
  picture?: string;
}

/** A host that has just restarted has nothing to show yet, so a phone keeps its page and what is typed in it. */
export function screenAfter(last: SeatScreen | undefined, next: SeatScreen): SeatScreen {
  if (!last || !next.admitted || next.view) return next;
  return { ...next, view: last.view, own: last.own, picture: last.picture };
}
