import { z } from 'zod';
import { LIMITS } from '../../base/limits';
import { cutTo } from '../../base/phrases';
import { refuse } from '../../base/refusal';

/** These tools save what their forms held, so a number may come as text. */
export const number = z.union([
  z.number(),
  z.string().trim().min(1).transform(Number).pipe(z.number()),
]);

export const whole = number.pipe(z.int());

export function orElse<T>(
  schema: z.ZodType<T>,
  missing: T,
): z.ZodPipe<z.ZodOptional<z.ZodType>, z.ZodType<T>> {
  return z
    .preprocess((value) => (value === '' ? undefined : value), schema.nullish())
    .optional()
    .transform((value) => value ?? missing);
}

export const flag = orElse(
  z.union([z.boolean(), z.stringbool(), z.number().transform(Boolean)]),
  false,
);

export const label = orElse(
  z.union([z.string(), z.number()]).transform((name) =>
    cutTo(
      String(name)
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim(),
      LIMITS.nameLength,
    ).trim(),
  ),
  '',
);

export function listOf<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z.array(z.unknown()).max(1000).pipe(z.array(item));
}

const ordinalOf = (item: unknown): number => Number(Object(item).ordinal) || 0;

/** A list that may be keyed by id. Keys have no order, so an `ordinal` gives it. */
export function valuesOf<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z.preprocess(
    (given) =>
      z.util.isObject(given)
        ? Object.values(given).sort((a, b) => ordinalOf(a) - ordinalOf(b))
        : given,
    listOf(item),
  );
}

/** How many things of a kind that Waylog does not import are there. */
export const count = z
  .unknown()
  .optional()
  .transform((value) => (value && typeof value === 'object' ? Object.keys(value).length : 0));

/** Reads what a calendar cannot do without, or names the field at fault. */
export function needed<T>(schema: z.ZodType<T>, json: unknown): T {
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = issue?.path.join('.');
  return refuse(
    `${field ? `Its field "${field}"` : 'The calendar'} is ${issue?.code === 'too_big' ? 'too large' : 'missing or of the wrong kind'}.`,
  );
}

/** Reads what a calendar can do without, or says that it was left out. */
export function wanted<T>(
  schema: z.ZodType<T>,
  json: unknown,
  what: string,
  warnings: string[],
): T | undefined {
  if (json === undefined || json === null) return undefined;
  const result = schema.safeParse(json);
  if (!result.success) warnings.push(`The ${what} could not be read.`);
  return result.data;
}

export function leftOut(counts: Record<string, number>): string[] {
  return Object.entries(counts).flatMap(([what, many]) =>
    many > 0 ? [`${what} are not imported (the file has ${many}).`] : [],
  );
}
