import { z } from 'zod';
import { findNamed } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import { refuse } from '../../base/refusal';
import { sheetSchema } from './sheet';

export const CHARACTER_ID = /^c\d{1,6}$/;
export const idField = z.string().regex(CHARACTER_ID, 'Choose a character.');
/** On a command that came from a player's seat: their character. */
export const byField = idField.optional();
export const groupField = z.array(idField).max(LIMITS.partySize);
export const presenceSchema = z.enum(['present', 'sitting-out', 'left']);

export const characterSchema = sheetSchema.extend({
  id: idField,
  hp: z.int(),
  hitDice: z.int(),
  exhaustion: z.int(),
  fortitudeDc: z.int(),
  /** The latest run of nights without a long rest, and the day of its last night. */
  sleepless: z.object({ nights: z.int(), last: z.int() }).nullable(),
  dead: z.boolean(),
  presence: presenceSchema,
  /** Taken off the roster. The record stays, so that the id and the history keep their meaning. */
  removed: z.literal(true).optional(),
  /** Traits that are off: on one `day`, or until they are switched on. */
  switchedOff: z.array(z.object({ name: z.string(), day: z.int().optional() })).optional(),
});

export type Character = z.infer<typeof characterSchema>;
export type Party = readonly Character[];

/** Everybody who has a sheet, wherever they are. */
export function roster(party: Party): Character[] {
  return party.filter(({ removed }) => !removed);
}

/** The character of this name: the living one, if a dead one had it too. */
export function characterNamed(party: Party, name: string): Character | undefined {
  const livingFirst = roster(party).sort((a, b) => Number(a.dead) - Number(b.dead));
  return findNamed(livingFirst, name);
}

/** Everybody who has not left, the dead included. */
export function members(party: Party): Character[] {
  return party.filter(({ presence }) => presence !== 'left');
}

/** Everybody who eats. */
export function mouths(party: Party): Character[] {
  return party.filter(isWithParty);
}

export function isWithParty({ dead, presence }: Character): boolean {
  return !dead && presence === 'present';
}

/** A hireling who eats, but holds no role and rolls nothing. */
export function onlyFollows(who: Pick<Character, 'hireling' | 'holdsRoles'>): boolean {
  return who.hireling && !who.holdsRoles;
}

/** Everybody who can hold a role and roll. */
export function adventurers(party: Party): Character[] {
  return party.filter(isAble);
}

export function isAble(who: Character): boolean {
  return isWithParty(who) && !onlyFollows(who);
}

/** Why a member of the party holds no role, if they cannot. */
export function whyNoRole(
  who: Pick<Character, 'dead' | 'presence' | 'hireling' | 'holdsRoles'>,
): string | undefined {
  if (who.dead) return 'dead';
  if (who.presence === 'sitting-out') return 'sitting out';
  return onlyFollows(who) ? 'hireling' : undefined;
}

export function idsOf(characters: Party): string[] {
  return characters.map(({ id }) => id);
}

export function characterOf(party: Party, id: string | null, field?: string): Character {
  return party.find((each) => each.id === id) ?? refuse('There is no such character.', field);
}

/** Those of the named who can still act, in the order named. */
export function ableOf(party: Party, ids: readonly (string | null)[]): Character[] {
  const able: Character[] = [];
  for (const id of ids)
    for (const each of party) if (each.id === id && isAble(each)) able.push(each);
  return able;
}

/** The group with its lead first, if the lead is one of them. The first of a group rolls for it. */
export function ledBy(group: Party, lead: string | undefined): Character[] {
  return group.toSorted((a, b) => Number(b.id === lead) - Number(a.id === lead));
}

/** Refuses a character who cannot hold a role, and says why. */
export function requireAble(party: Party, id: string, field: string): void {
  const who = characterOf(party, id, field);
  const { name, dead, presence } = who;
  if (dead) refuse(`${name} is dead.`, field);
  if (presence !== 'present') refuse(`${name} is not with the party.`, field);
  if (onlyFollows(who)) refuse(`${name} is a hireling, and holds no role.`, field);
}

/** Looks up a character's name. */
export type Names = (id: string) => string;
