import { z } from 'zod';

type Test = (value: unknown) => boolean;
type Fields = Record<string, unknown>;

/** How many of a field's values are remembered. Most fields only ever have a few. */
const REMEMBERED = 2000;

const tests = new WeakMap<z.core.$ZodType, Test>();

/**
 * Whether parsing this JSON would only copy it: it passes, and no field is dropped, added, changed
 * or moved. That is several times quicker to learn than to parse, as nothing is built. When it is
 * false, parse to learn why.
 */
export function passesAsIs(schema: z.core.$ZodType, value: unknown): boolean {
  return testOf(schema)(value);
}

function testOf(schema: z.core.$ZodType): Test {
  let test = tests.get(schema);
  if (!test) tests.set(schema, (test = byParts(schema) ?? byParsing(schema)));
  return test;
}

function byParts(schema: z.core.$ZodType): Test | undefined {
  const { checks = [] } = schema._zod.def;
  if (schema instanceof z.ZodArray && checks.every(({ _zod }) => /length/.test(_zod.def.check))) {
    const list = schema.clone({ ...schema.def, element: z.unknown() });
    const fits = remembering((length) => list.safeParse(Array(length as number)).success);
    const item = testOf(schema.element);
    return (value) => Array.isArray(value) && fits(value.length) && value.every(item);
  }
  if (checks.length > 0) return undefined;
  if (schema instanceof z.ZodObject) return byFields(schema.shape);
  if (schema instanceof z.ZodDiscriminatedUnion) return byTag(schema);
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) {
    return testOf(schema.unwrap());
  }
  if (!(schema instanceof z.ZodNullable)) return undefined;
  const inner = testOf(schema.unwrap());
  return (value) => value === null || inner(value);
}

const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function byFields(shape: z.core.$ZodShape): Test {
  const fields = Object.entries(shape).map(([name, field]) => {
    const { success, data } = z.safeParse(z.object({ field }), {});
    return { name, test: testOf(field), optional: success && !('field' in data) };
  });
  const lastNeeded = fields.findLastIndex(({ optional }) => !optional);
  return (value) => {
    if (!isObject(value)) return false;
    let next = 0;
    for (const name in value) {
      let field = fields[next++];
      while (field?.optional && field.name !== name) field = fields[next++];
      if (field?.name !== name || !field.test(value[name])) return false;
    }
    return next > lastNeeded;
  };
}

function byTag({ def: { discriminator, options } }: z.ZodDiscriminatedUnion): Test {
  const optionFor = new Map<unknown, z.core.$ZodType>();
  for (const option of options) {
    for (const tag of option._zod.propValues?.[discriminator] ?? []) optionFor.set(tag, option);
  }
  return (value) => {
    const option = isObject(value) && optionFor.get(value[discriminator]);
    return option ? testOf(option)(value) : false;
  };
}

function byParsing(schema: z.core.$ZodType): Test {
  const single = remembering((value) => {
    const { success, data } = z.safeParse(schema, value);
    return success && data === value;
  });
  return (value) =>
    typeof value === 'object' && value !== null
      ? JSON.stringify(z.safeParse(schema, value).data) === JSON.stringify(value)
      : single(value);
}

function remembering(test: Test): Test {
  const passed = new Set<unknown>();
  return (value) => {
    if (passed.has(value)) return true;
    if (!test(value)) return false;
    const isLong = typeof value === 'string' && value.length > 100;
    if (passed.size < REMEMBERED && !isLong) passed.add(value);
    return true;
  };
}
