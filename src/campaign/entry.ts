import { z } from 'zod';
import type { Roll } from '../model/dice/roll';
import { commandSchema, eventSchema } from './vocabulary';

export const recordNumber = z.int().nonnegative();

/** `n` is the record's place in the log, from 0. `at` is the real time, in Unix milliseconds. */
export const stamp = { n: recordNumber, at: z.int().nonnegative() };

/** One command and the events it caused. An entry's id is its `n`. */
export const entrySchema = z.object({
  kind: z.literal('entry'),
  ...stamp,
  parent: recordNumber.nullable(),
  /** The in-world day on which the command was given. */
  day: z.int(),
  command: commandSchema,
  events: z.array(eventSchema),
  /** The entry on an earlier branch that a replay made this one from. */
  replays: recordNumber.optional(),
});

export type Entry = z.infer<typeof entrySchema>;

export function rollIn(entry: Entry | undefined): Roll | undefined {
  return entry?.events.find((event) => event.type === 'Rolled')?.roll;
}
