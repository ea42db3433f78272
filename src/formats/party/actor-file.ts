import { z } from 'zod';

// Exports differ by version and hold nulls, empty strings and numbers written as text. A part that
// cannot be read counts as absent, and the reader refuses only for want of what it needs.
function part<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodCatch<z.ZodOptional<z.ZodObject<Shape>>> {
  return z.object(shape).optional().catch(undefined);
}

function listOf<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  // Some exports key a list by id.
  const keyed = z.record(z.string(), item).transform((byId) => Object.values(byId));
  return z.union([z.array(item), keyed]).catch([]);
}

const number = z
  .union([z.number(), z.boolean(), z.string().regex(/^\s*[+-]?\d+(\.\d+)?\s*$/)])
  .transform(Number)
  .optional()
  .catch(undefined);
const text = z.union([z.string(), z.number().transform(String)]).catch('');

const effects = listOf(
  part({
    name: text,
    label: text,
    disabled: number,
    transfer: number,
    changes: listOf(part({ key: text })),
  }),
);

const itemSystem = part({
  levels: number,
  hitDice: text,
  hitDiceUsed: number,
  hd: part({ denomination: text, spent: number }),
  advancement: listOf(part({ type: text, value: z.record(z.string(), z.unknown()).catch({}) })),
  proficient: number,
});

const item = z
  .object({ name: text, type: text, system: itemSystem, data: itemSystem, effects })
  .transform(({ system, data, ...rest }) => ({ ...rest, system: system ?? data }));

const bonuses = part({ check: text, save: text, skill: text });

const actorSystem = part({
  abilities: z.record(z.string(), part({ value: number, proficient: number, bonuses })),
  skills: z.record(z.string(), part({ value: number, ability: text, bonuses })).catch({}),
  tools: part({ cook: part({ value: number }) }),
  traits: part({ toolProf: part({ value: listOf(text), custom: text }) }),
  attributes: part({
    hp: part({ value: number, max: number, bonuses: part({ level: text, overall: text }) }),
    exhaustion: number,
  }),
  bonuses: part({ abilities: bonuses }),
  details: part({ level: number }),
});

export const actorSchema = z
  .object({
    name: text,
    type: text,
    system: actorSystem,
    data: actorSystem,
    items: listOf(item.nullable().catch(null)).transform((items) =>
      items.filter((one) => one !== null),
    ),
    effects,
    flags: part({ dnd5e: part({ jackOfAllTrades: number }) }),
  })
  .transform(({ system, data, ...rest }) => ({ ...rest, system: system ?? data }));

export type Actor = z.infer<typeof actorSchema>;
