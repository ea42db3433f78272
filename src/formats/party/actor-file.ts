import { z } from 'zod';
import { listOf, number, part, text } from './lenient';

/** Up to version 13 a change has a `mode`, and from 14 a `type`. */
const changes = listOf(
  part({ key: text, mode: number, type: text, value: z.unknown().optional() }),
);

const effects = listOf(
  part({
    name: text,
    label: text,
    type: text,
    disabled: number,
    transfer: number,
    duration: part({ seconds: number, rounds: number, value: number }),
    changes,
    system: part({ changes }),
  }),
);

const itemSystem = part({
  levels: number,
  hitDice: text,
  hitDiceUsed: number,
  hd: part({ denomination: text, spent: number }),
  advancement: listOf(part({ type: text, value: z.record(z.string(), z.unknown()).catch({}) })),
  proficient: number,
  identifier: text,
  equipped: number,
  attunement: text,
  attuned: number,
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
    flags: part({ dnd5e: part({ jackOfAllTrades: number, diamondSoul: number }) }),
  })
  .transform(({ system, data, ...rest }) => ({ ...rest, system: system ?? data }));

export type Actor = z.infer<typeof actorSchema>;
