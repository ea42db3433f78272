import { createHash, randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { refuse } from '../../src/base/refusal';
import { remove, writeWhole } from '../store/disk';
import { isId } from '../store/folder';

const seatSchema = z.object({
  /** The hash of its token, which only the phone has. */
  id: z.string(),
  who: z.string(),
  code: z.string(),
  admitted: z.boolean(),
});

const keptSchema = z.object({
  invitation: z.string().min(20),
  port: z.int(),
  given: z.string(),
  seats: z.array(seatSchema),
  /** When the DM's window was last there. */
  at: z.number(),
});

export type Seat = z.infer<typeof seatSchema>;
/** A table as it outlives a restart: beside the campaign, and never in it. */
export type KeptTable = z.infer<typeof keptSchema>;

export const newToken = (): string => randomBytes(18).toString('base64url');
export const hashOf = (text: string): string =>
  createHash('sha256').update(text).digest('base64url');

function pathOf(home: string, campaign: string): string {
  return isId(campaign)
    ? join(home, 'seats', `${campaign}.json`)
    : refuse('There is no such campaign.');
}

/** A file that cannot be read only costs the players a new invitation. */
export function readTable(home: string, campaign: string): Promise<KeptTable | undefined> {
  return readFile(pathOf(home, campaign), 'utf8')
    .then((text) => keptSchema.parse(JSON.parse(text)))
    .catch(() => undefined);
}

export function keepTable(home: string, campaign: string, table?: KeptTable): Promise<void> {
  const path = pathOf(home, campaign);
  return table ? writeWhole(path, JSON.stringify(table)) : remove(path);
}
