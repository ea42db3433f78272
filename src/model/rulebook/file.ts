import { z } from 'zod';
import { checked, nameKey } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import { boundedList, houseRoleSchema } from './house-role';
import { rulebookSchema, type Rulebook } from './rulebook';

export const RULEBOOK_MARK = 'house-rules';

/** A file's roles need no ids. */
const fileSchema = rulebookSchema.extend({
  waylog: z.literal(RULEBOOK_MARK, `Give “${RULEBOOK_MARK}”.`),
  roles: boundedList(houseRoleSchema.partial({ id: true }), LIMITS.houseRoles, 'roles').optional(),
});

/** An id that follows from a role's first name, so that a file read twice gives the same dice. */
export function roleIdFor(name: string, taken: readonly (string | undefined)[]): string {
  let hash = 0;
  for (const letter of nameKey(name)) hash = (hash * 31 + (letter.codePointAt(0) ?? 0)) % 36 ** 6;
  while (taken.includes(`r${hash.toString(36)}`)) hash++;
  return `r${hash.toString(36)}`;
}

/** Reads a file's JSON. Whether its rule set has a place for all of it is yet to be seen. */
export function rulebookFrom(json: unknown): Rulebook {
  const { name, rules, settings, numbers, skills, dcs, off, roles } = checked(fileSchema, json);
  const ids = roles?.map(({ id }) => id) ?? [];
  const known = roles?.map((role, at) => ({
    ...role,
    id: (ids[at] ??= roleIdFor(role.name, ids)),
  }));
  return { name, rules, settings, numbers, skills, dcs, off, roles: known };
}

export function rulebookText(rulebook: Rulebook): string {
  return `${JSON.stringify({ waylog: RULEBOOK_MARK, ...rulebook }, null, 2)}\n`;
}
