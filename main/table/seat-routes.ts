import { Hono, type Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { z } from 'zod';
import { checked } from '../../src/base/fields';
import { Refusal, refuse } from '../../src/base/refusal';
import { SEAT_LIMITS } from '../../src/model/seats/bounds';
import { proposalSchema } from '../../src/projections/seats/proposal';
import type { Lobby, TableReply } from '../../src/projections/seats/wire';
import { hashOf, type Seat } from './kept';
import { rateLimit } from './rate-limit';
import { askForSeat, DM, pictureOf, post, screenOf, unseat, type Room } from './room';

/** `id` is the phone's own, and the same if it sends again. */
const sentSchema = z.strictObject(
  { id: z.string().min(1).max(40), proposal: proposalSchema },
  'A seat can only answer.',
);

const REMEMBERED = 1_000;
const AWAY = 'The DM’s window is not answering. Try again in a moment.';

function fail(status: ContentfulStatusCode, message: string): never {
  throw new HTTPException(status, { message });
}

/** Hashes are compared, so the time that it takes tells nothing of a token. */
const bearerOf = (c: Context): string =>
  hashOf(c.req.header('Authorization')?.replace(/^Bearer /, '') ?? '');

async function jsonOf(c: Context): Promise<unknown> {
  if (!(Number(c.req.header('Content-Length')) <= SEAT_LIMITS.requestBytes))
    fail(413, `A seat can send at most ${SEAT_LIMITS.requestBytes} bytes at a time.`);
  return c.req.json().catch(() => refuse('That could not be read.'));
}

/** All that a phone can ask of the host. None of it reaches a file of the campaign's. */
export function seatRoutes(room: Room): Hono {
  const routes = new Hono();
  const maySend = rateLimit(SEAT_LIMITS.burst, 1);
  const sent = new Map<string, Promise<TableReply | undefined>>();

  function requireInvitation(c: Context): void {
    if (bearerOf(c) !== hashOf(room.kept.invitation))
      fail(401, 'This invitation is no longer good. Ask the DM for the new one.');
  }

  function seatOf(c: Context): Seat {
    const bearer = bearerOf(c);
    return room.kept.seats.find(({ id }) => id === bearer) ?? fail(401, 'You have no seat here.');
  }

  function admittedSeatOf(c: Context): Seat {
    const seat = seatOf(c);
    return seat.admitted ? seat : fail(403, 'The DM has yet to let you in.');
  }

  function limitRate(key: string): void {
    if (!maySend(key)) fail(429, 'That is too much at once. Wait a moment.');
  }

  routes.onError((error, c) => {
    if (error instanceof HTTPException) return c.text(error.message, error.status);
    return error instanceof Refusal ? c.text(error.message, 400) : c.text('That went wrong.', 500);
  });

  routes.get('/lobby', (c) => {
    requireInvitation(c);
    const characters = (room.show ?? fail(503, AWAY)).view.party.map(({ id, name }) => {
      const taken = room.kept.seats.some(({ who, admitted }) => admitted && who === id);
      return { id, name, taken };
    });
    return c.json({ characters } satisfies Lobby);
  });

  routes.post('/join', async (c) => {
    requireInvitation(c);
    limitRate('join');
    const { who } = checked(z.object({ who: z.string() }), await jsonOf(c));
    return c.json({ token: await askForSeat(room, who) });
  });

  routes.post('/leave', async (c) => {
    await unseat(room, [seatOf(c)]);
    return c.json({});
  });

  // It answers only when this seat's own screen differs, so what happens unseen causes no message.
  routes.get('/screen', async (c) => {
    const seat = seatOf(c);
    const tagNow = (): string => hashOf(JSON.stringify(screenOf(room, seat)));
    const ready = (): boolean =>
      !room.kept.seats.includes(seat) || tagNow() !== c.req.query('known');
    await room.changes.until(ready, c.req.raw.signal, seat.id);
    return c.json({ screen: screenOf(room, seatOf(c)), tag: tagNow() });
  });

  routes.get('/picture', (c) => {
    limitRate(`picture ${admittedSeatOf(c).id}`);
    const { bytes, mime } = pictureOf(room) ?? fail(404, 'There is no picture.');
    return c.body(bytes, 200, { 'Content-Type': mime });
  });

  routes.post('/propose', async (c) => {
    limitRate(admittedSeatOf(c).id);
    const { id, proposal } = checked(sentSchema, await jsonOf(c));
    // Again, as the seat may have gone while its request came in.
    const seat = admittedSeatOf(c);
    if (!room.changes.isThere(DM)) fail(503, AWAY);
    const key = `${seat.id} ${id}`;
    const earlier = sent.get(key);
    const replied = earlier ?? post(room, seat.who, proposal);
    if (proposal.kind !== 'read') sent.set(key, replied);
    if (sent.size > REMEMBERED) sent.delete(sent.keys().next().value as string);
    const { refusal, reading } = (await replied) ?? fail(503, AWAY);
    if (refusal !== undefined) fail(422, refusal);
    return earlier ? fail(409, 'The DM has that already.') : c.json({ reading });
  });
  return routes;
}
