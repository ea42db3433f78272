import { sameJson } from '../../base/copy';
import type { Check, DcRole } from '../../model/dice/outcome';
import type { Skill } from '../../model/party/skills';
import type { Governed, Rulebook, RulePart } from '../../model/rulebook/rulebook';
import type { Section } from '../../model/rulebook/sections';
import type { Settings } from '../../model/rulebook/settings';

interface NumberTerm {
  label: string;
  plain: number;
  least: number;
  most: number;
  /** It gives a DC away, so the handout leaves out any sentence that holds it. */
  secret?: true;
}

interface RoleTerm extends Omit<DcRole, 'key'> {
  /** With none, a rulebook can set only its DC. */
  skills: readonly Skill[];
  /** What gives it its DC, where that is not the leg. */
  dcOf?: string;
}

/** A few sentences of the rules, as the editor, the reference and the handout set them out. */
export interface RulePassage<R extends string = string> {
  title: string;
  /** Each `{name}` stands for that number. */
  sentences: readonly string[];
  /** The sections of the reference that it bears on. */
  sections?: readonly Section[];
  roles?: readonly R[];
  settings?: readonly (keyof Settings)[];
  /** The part that it describes, and what holds once that is switched off. */
  part?: { id: RulePart; name: string; without: string };
}

interface Declared<N extends string, R extends string> {
  numbers: Record<N, NumberTerm>;
  /** By the name that a rulebook knows each by. */
  roles: Record<R, RoleTerm>;
  /** When a role of the DM's own can be rolled, and the effect on the way ahead that it may have. */
  moments: Record<string, { name: string; moves?: 'miles' | 'days' }>;
  passages: readonly RulePassage<NoInfer<R>>[];
}

/** What a rulebook can change in a rule set, and how the steps read it. */
export interface RuleTerms<N extends string = string, R extends string = string> extends Declared<
  N,
  R
> {
  roles: Record<R, RoleTerm & DcRole>;
  numbersOf(under: Governed): Record<N, number>;
  skillsOf(under: Governed, role: R): readonly Skill[];
  /** Checks whose words hold the numbers. One that a rulebook has changed is marked `reworded`. */
  checks<C extends Record<string, Check>>(
    write: (numbers: Record<N, number>) => C,
  ): (under: Governed) => Record<keyof C, Check>;
}

/** The forecast asks at every step, so what follows from a rulebook is worked out once. */
function perRulebook<T>(make: (rulebook?: Rulebook) => T): (under: Governed) => T {
  const plain = make();
  const made = new WeakMap<Rulebook, T>();
  return ({ rulebook }) => {
    if (!rulebook) return plain;
    if (!made.has(rulebook)) made.set(rulebook, make(rulebook));
    return made.get(rulebook) as T;
  };
}

function mapValues<K extends string, A, B>(
  of: Record<K, A>,
  change: (value: A, key: K) => B,
): Record<K, B> {
  const entries = Object.entries(of) as [K, A][];
  return Object.fromEntries(entries.map(([key, value]) => [key, change(value, key)])) as Record<
    K,
    B
  >;
}

export function declareTerms<N extends string, R extends string>(
  declared: Declared<N, R>,
): RuleTerms<N, R> {
  const numbersOf = perRulebook((rulebook) =>
    mapValues(declared.numbers, ({ plain }, name) => rulebook?.numbers?.[name] ?? plain),
  );
  return {
    ...declared,
    roles: mapValues(declared.roles, (role, key) => ({ ...role, key })),
    numbersOf,
    skillsOf: ({ rulebook }, role) => rulebook?.skills?.[role] ?? declared.roles[role].skills,
    checks<C extends Record<string, Check>>(write: (numbers: Record<N, number>) => C) {
      const plain = write(numbersOf({}));
      return perRulebook((rulebook) =>
        mapValues<string, Check, Check>(write(numbersOf({ rulebook })), (check, name) =>
          sameJson(check, plain[name]) ? check : { ...check, reworded: true },
        ),
      ) as (under: Governed) => Record<keyof C, Check>;
    },
  };
}
