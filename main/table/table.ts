import { setTimeout as pause } from 'node:timers/promises';
import type { Hono } from 'hono';
import { createQueue } from '../../src/base/queue';
import type { TableStatus } from '../../src/projections/seats/wire';
import { addressesOf, isLocal } from './address';
import { keepTable, newToken, readTable } from './kept';
import { listen, type Listener, type Respond } from './listener';
import type { TableOptions } from './options';
import { createRoom, unseat, type Room } from './room';
import { seatRoutes } from './seat-routes';

/** A table that was left for longer stays shut at the next launch, which may be on any network. */
const RESUME_MS = 6 * 60 * 60_000;
/** For the phones to hear that the table has closed. */
const FAREWELL_MS = 100;

interface Open {
  campaign: string;
  room: Room;
  listener: Listener;
  addresses: string[];
}

/** At most one campaign's table is open, and nothing listens otherwise. */
export interface Table {
  roomOf(campaign: string): Room | undefined;
  statusOf(campaign: string): TableStatus | null;
  /** With `resuming`, only a table that was open not long ago. Any other campaign's is put away. */
  open(campaign: string, resuming: boolean): Promise<void>;
  /** Stops listening, and keeps the seats. */
  putAway(): Promise<void>;
  /** Ends every seat, and the invitation. */
  close(): Promise<void>;
}

/** `serve` adds the players' page to the seats' routes. */
export function createTable(
  home: string,
  options: TableOptions,
  serve: (api: Hono) => Respond,
): Table {
  const [enqueue, enqueueWrite] = [createQueue(), createQueue()];
  let now: Open | undefined;

  async function stop(): Promise<void> {
    if (!now) return;
    const { room, listener } = now;
    now = undefined;
    for (const posted of room.posted) posted.reply();
    room.changes.announce();
    await listener.close();
  }

  async function open(campaign: string, resuming: boolean): Promise<void> {
    if (now?.campaign !== campaign) await stop();
    const addresses = (port: number): string[] =>
      addressesOf(options.host, port, options.interfaces);
    // The computer may have joined another network.
    if (now) return void (now.addresses = addresses(now.listener.port));
    const old = await readTable(home, campaign);
    if (resuming && !(old && Date.now() - old.at < RESUME_MS)) return;
    const kept = old ?? { invitation: newToken(), port: 0, given: '', seats: [], at: 0 };
    const room: Room = createRoom(kept, () =>
      enqueueWrite(async () => {
        if (now?.room === room)
          await keepTable(home, campaign, Object.assign(kept, { at: Date.now() }));
      }),
    );
    const listener = await listen(serve(seatRoutes(room)), options.host, options.port || kept.port);
    kept.port = listener.port;
    now = { campaign, room, listener, addresses: addresses(listener.port) };
    await room.save().catch(async (error: unknown) => {
      await stop();
      throw error;
    });
  }

  return {
    roomOf: (campaign) => (now?.campaign === campaign ? now.room : undefined),
    statusOf(campaign) {
      if (now?.campaign !== campaign) return null;
      const { room, addresses } = now;
      const { given, invitation, seats } = room.kept;
      const address = given || (addresses[0] as string);
      return {
        // After the #, the token is in no proxy's log.
        ...{ link: `${address}#${invitation}`, given, addresses, local: isLocal(address) },
        seats: seats.map((seat) => ({ ...seat, connected: room.changes.isThere(seat.id) })),
      };
    },
    open: (campaign, resuming) => enqueue(() => open(campaign, resuming)),
    putAway: () => enqueue(stop),
    close: () =>
      enqueue(async () => {
        if (!now) return;
        const { campaign, room } = now;
        room.kept.invitation = newToken();
        await unseat(room, room.kept.seats)
          .then(() => pause(FAREWELL_MS))
          .finally(stop);
        await enqueueWrite(() => keepTable(home, campaign));
      }),
  };
}
