import { z } from 'zod';
import { LIMITS } from './limits';
import { refuse } from './refusal';

// Zod would otherwise probe for `eval`, which the app's content security policy forbids.
z.config({ jitless: true });

export const nameField = z
  .string('Enter a name.')
  .trim()
  .min(1, 'Enter a name.')
  .max(LIMITS.nameLength, `A name can have at most ${LIMITS.nameLength} characters.`);

export const textField = z
  .string()
  .max(LIMITS.noteLength, `Text can have at most ${LIMITS.noteLength} characters.`);

export function wholeField(min: number, max: number): z.ZodInt {
  const message = `Enter a whole number from ${min} to ${max}.`;
  return z.int(message).min(min, message).max(max, message);
}

export const dcField = wholeField(0, 99);

/** Parses a value from outside, or refuses it with the first fault and where that lies. */
export function checked<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  return refuse(issue?.message ?? 'That is not valid.', issue?.path.join('.'));
}

/** A typed name, trimmed, or refused under the field `name`. */
export function checkedName(name: string): string {
  return checked(z.object({ name: nameField }), { name }).name;
}

/** Names that differ only in letter case or spacing are the same name. */
export function nameKey(name: string): string {
  return name.normalize('NFC').trim().replace(/\s+/g, ' ').toLowerCase();
}

export interface Named {
  name: string;
}

export function findNamed<T extends Named>(list: readonly T[], name: string): T | undefined {
  const key = nameKey(name);
  return list.find((each) => nameKey(each.name) === key);
}

export function requireNamed<T extends Named>(list: readonly T[], name: string, kind: string): T {
  return findNamed(list, name) ?? refuse(`There is no ${kind} called ${name}.`);
}
