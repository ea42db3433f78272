import { randomInt } from 'node:crypto';
import { refuse } from '../../src/base/refusal';
import { SEAT_LIMITS } from '../../src/model/seats/bounds';
import type { Proposal } from '../../src/projections/seats/proposal';
import type {
  SeatScreen,
  TableNews,
  TableReply,
  TableShow,
} from '../../src/projections/seats/wire';
import { watchChanges, type Changes } from './changes';
import { hashOf, newToken, type KeptTable, type Seat } from './kept';

export const DM = 'dm';

/** Long enough for the journal of a large campaign. */
const REPLY_MS = 60_000;

type Posted = TableNews['proposals'][number] & { reply(answer?: TableReply): void };

/** An open table. It knows no rule: it passes on what the DM's window shows, and what seats propose. */
export interface Room {
  readonly kept: KeptTable;
  readonly changes: Changes;
  show?: TableShow;
  picture?: { id: string; tag: string; mime: string; bytes: Buffer<ArrayBuffer> };
  /** How many proposals there have been, and those that await a reply. */
  count: number;
  readonly posted: Set<Posted>;
  /** Stores `kept`, and tells everybody. */
  save(): Promise<void>;
}

export function createRoom(kept: KeptTable, store: () => Promise<void>): Room {
  const changes = watchChanges();
  // Counted from the clock, so that a window that outlives a restart misses nothing.
  return {
    kept,
    changes,
    count: Date.now(),
    posted: new Set(),
    save: () => store().finally(changes.announce),
  };
}

/** Gives the new seat's token. */
export async function askForSeat(room: Room, who: string): Promise<string> {
  const { kept } = room;
  if (!room.show?.view.party.some(({ id }) => id === who)) refuse('There is no such character.');
  if (kept.seats.filter(({ admitted }) => !admitted).length >= SEAT_LIMITS.waiting)
    refuse('Too many are waiting to be let in. Ask the DM.');
  const token = newToken();
  kept.seats.push({ id: hashOf(token), who, code: String(randomInt(100, 1000)), admitted: false });
  await room.save();
  return token;
}

/** A character has one seat, so a new phone takes the place of the old. */
export function admit(room: Room, id: string): Promise<void> {
  const { seats } = room.kept;
  const seat = seats.find((each) => each.id === id) ?? refuse('That phone is no longer waiting.');
  const replaced = seats.filter((each) => each !== seat && each.admitted && each.who === seat.who);
  seat.admitted = true;
  return unseat(room, replaced);
}

export function unseat(room: Room, gone: readonly Seat[]): Promise<void> {
  room.kept.seats = room.kept.seats.filter((seat) => !gone.includes(seat));
  for (const posted of room.posted)
    if (gone.some(({ who, admitted }) => admitted && who === posted.who)) posted.reply();
  return room.save();
}

export function pictureOf({ show, picture }: Room): Room['picture'] {
  return picture?.id === show?.view.map?.picture ? picture : undefined;
}

export function screenOf(room: Room, { who, code, admitted }: Seat): SeatScreen {
  const { show, changes } = room;
  return {
    ...{ who, code, admitted, away: !changes.isThere(DM) },
    ...(admitted && { view: show?.view, own: show?.own[who], picture: pictureOf(room)?.tag }),
  };
}

/** Resolves to the reply of the DM's window, or to nothing if there is none in time. */
export function post(room: Room, who: string, proposal: Proposal): Promise<TableReply | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(reply, REPLY_MS).unref();
    const posted = { number: ++room.count, who, proposal, reply };
    function reply(answer?: TableReply): void {
      clearTimeout(timer);
      room.posted.delete(posted);
      resolve(answer);
    }
    room.posted.add(posted);
    room.changes.announce();
  });
}
