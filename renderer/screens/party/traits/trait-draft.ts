import { checked, nameKey } from '../../../../src/base/fields';
import { attempt, Refusal } from '../../../../src/base/refusal';
import type { Skill } from '../../../../src/model/party/skills';
import { traitSchema, type Trait } from '../../../../src/model/party/trait';
import type { Country } from '../../../../src/model/route/country';

/** One effect as typed so far. It keeps the fields of every kind, so that changing kind loses none. */
export interface EffectDraft {
  kind: Trait['kind'];
  skills: Skill[];
  amount?: number;
  face?: number;
  sides?: number;
  mouths?: number;
  gallons?: number;
}

/** The effects that share a name and their countries. */
export interface TraitDraft {
  name: string;
  spell: boolean;
  local: boolean;
  in: Country[];
  effects: EffectDraft[];
}

export function blankEffect(): EffectDraft {
  return { kind: 'bonus', skills: [] };
}

export function blankTrait(): TraitDraft {
  return { name: '', spell: false, local: false, in: [], effects: [blankEffect()] };
}

export function draftsOf(traits: readonly Trait[] = []): TraitDraft[] {
  const drafts = new Map<string, TraitDraft>();
  for (const { name, spell = false, in: where, ...effect } of traits) {
    const key = JSON.stringify([nameKey(name), where]);
    const draft = drafts.get(key) ?? { name, spell, local: !!where, in: where ?? [], effects: [] };
    draft.effects.push({ skills: [], ...effect });
    drafts.set(key, draft);
  }
  return [...drafts.values()];
}

/** Refuses the first fault, under the name of its field in the form. */
export function traitsOf({ effects, local, ...shared }: TraitDraft, index: number): Trait[] {
  const common = { ...shared, spell: shared.spell || undefined, in: local ? shared.in : undefined };
  return effects.map((effect, place) => {
    const trait = attempt(() => checked(traitSchema, { ...effect, ...common }));
    if (!(trait instanceof Refusal)) return trait;
    const within = trait.field in common ? '' : `effects.${place}.`;
    throw new Refusal(trait.message, `traits.${index}.${within}${trait.field}`);
  });
}
