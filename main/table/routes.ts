import { Hono, type Context } from 'hono';
import { sameJson } from '../../src/base/copy';
import { refuse } from '../../src/base/refusal';
import type { TableNews } from '../../src/projections/seats/wire';
import { answerError } from '../store/http';
import { typedAddress } from './address';
import { hashOf, newToken } from './kept';
import { admit, DM, unseat, type Room } from './room';
import type { Table } from './table';

/** How often it is noted that the DM is still at the table. */
const NOTED_MS = 10 * 60_000;

/** The DM's side of the table. These are never on the table's own listener. */
export function tableRoutes(table: Table): Hono {
  const routes = new Hono();
  const campaignOf = (c: Context): string => c.req.param('campaign') ?? '';

  /** A change to the open table, answered with how it then stands. */
  function change(path: string, make: (room: Room, body: string) => unknown): void {
    routes.post(`/:campaign/${path}`, async (c) => {
      const body = await c.req.text();
      await make(table.roomOf(campaignOf(c)) ?? refuse('The table is closed.'), body);
      return c.json(table.statusOf(campaignOf(c)));
    });
  }

  routes.onError(answerError);
  routes.post('/put-away', async (c) => {
    await table.putAway();
    return c.json(null);
  });
  routes.post('/:campaign/open', async (c) => {
    await table.open(campaignOf(c), (await c.req.text()) === 'resuming');
    return c.json(table.statusOf(campaignOf(c)));
  });
  change('close', () => table.close());
  change('admit', admit);
  change('remove', (room, id) =>
    unseat(
      room,
      room.kept.seats.filter((seat) => seat.id === id),
    ),
  );
  change('renew', (room) => {
    room.kept.invitation = newToken();
    return unseat(
      room,
      room.kept.seats.filter(({ admitted }) => !admitted),
    );
  });
  change('address', (room, typed) => {
    room.kept.given = typedAddress(typed, room.kept.port);
    return room.save();
  });
  change('show', (room, body) => {
    room.show = JSON.parse(body);
    room.changes.announce();
  });
  change('picture', (room, body) => {
    const { id, mime, data } = JSON.parse(body);
    room.picture = { id, mime, tag: hashOf(data), bytes: Buffer.from(data, 'base64') };
    room.changes.announce();
  });
  change('reply', (room, body) => {
    const { number, reply } = JSON.parse(body);
    for (const posted of room.posted) if (posted.number === number) posted.reply(reply);
  });

  routes.post('/:campaign/news', async (c) => {
    const known: Pick<TableNews, 'count' | 'status'> = await c.req.json();
    const room = table.roomOf(campaignOf(c));
    const news = (): TableNews => ({
      count: room?.count ?? 0,
      status: table.statusOf(campaignOf(c)),
      proposals: [...(room?.posted ?? [])].filter(({ number }) => number > known.count),
    });
    const ready = (): boolean => {
      const { proposals, status } = news();
      return proposals.length > 0 || !sameJson(status, known.status);
    };
    await room?.changes.until(ready, c.req.raw.signal, DM);
    if (room && Date.now() - room.kept.at > NOTED_MS) room.save().catch(console.error);
    return c.json(news());
  });
  return routes;
}
