import { z } from 'zod';

// Exports differ by version and hold nulls, empty strings and numbers written as text. A part that
// cannot be read counts as absent, and the reader refuses only for want of what it needs.
export function part<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodCatch<z.ZodOptional<z.ZodObject<Shape>>> {
  return z.object(shape).optional().catch(undefined);
}

export function listOf<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  // Some exports key a list by id.
  const keyed = z.record(z.string(), item).transform((byId) => Object.values(byId));
  return z.union([z.array(item), keyed]).catch([]);
}

export const number = z
  .union([z.number(), z.boolean(), z.string().regex(/^\s*[+-]?\d+(\.\d+)?\s*$/)])
  .transform(Number)
  .optional()
  .catch(undefined);
export const text = z.union([z.string(), z.number().transform(String)]).catch('');
