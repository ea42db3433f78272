import { z } from 'zod';
import { idField, type Character, type Party } from './character';

/** Roles agreed on ahead of time, by phase and character. They are suggested when that phase next comes. */
export const lineupSchema = z.record(z.string().max(40), z.record(idField, z.string().max(40)));

export type Lineup = z.infer<typeof lineupSchema>;
export type Seating = Lineup[string];

export function holders(party: Party, seating: Seating, role: string): Character[] {
  return party.filter(({ id }) => seating[id] === role);
}
