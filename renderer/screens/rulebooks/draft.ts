import { checked } from '../../../src/base/fields';
import { ruleSet } from '../../../src/campaign/registry';
import { requireSound } from '../../../src/campaign/rulebooks';
import type { Skill } from '../../../src/model/party/skills';
import { roleIdFor } from '../../../src/model/rulebook/file';
import {
  AMOUNTS,
  type EffectAmount,
  type Held,
  type HouseEffect,
  type HouseRole,
} from '../../../src/model/rulebook/house-role';
import { rulebookSchema, settingsUnder, type Rulebook } from '../../../src/model/rulebook/rulebook';
import type { Settings } from '../../../src/model/rulebook/settings';

export interface DraftEffect {
  kind: EffectAmount | 'encounter';
  by?: number;
  who: 'roller' | 'party';
}

export interface DraftRole extends Omit<HouseRole, 'outcomes'> {
  holders: string[];
  outcomes: { margin?: number; say: string; effects: DraftEffect[] }[];
}

/** A rulebook with everything written out, so that all of it is open for typing. */
export interface BookDraft {
  name: string;
  settings: Settings;
  numbers: Record<string, number | undefined>;
  skills: Record<string, Skill[]>;
  dcs: Record<string, number | undefined>;
  off: string[];
  roles: DraftRole[];
}

export function draftOf(rulebook: Rulebook, campaign: Settings, held: Held = {}): BookDraft {
  const { terms } = ruleSet(rulebook.rules);
  const { name, dcs = {}, off = [], roles = [] } = rulebook;
  return {
    name,
    settings: { water: false, ...settingsUnder(campaign, { ...rulebook, off: [] }) },
    numbers: terms.numbersOf({ rulebook }),
    skills: Object.fromEntries(
      Object.keys(terms.roles).map((role) => [role, [...terms.skillsOf({ rulebook }, role)]]),
    ),
    dcs,
    off,
    roles: roles.map((role) => ({
      ...role,
      holders: held[role.id] ?? [],
      outcomes: role.outcomes.map(({ margin, say = '', effects = [] }) => ({
        margin,
        say,
        effects: effects.flatMap(draftEffects),
      })),
    })),
  };
}

function draftEffects({ who = 'roller', ...effect }: HouseEffect): DraftEffect[] {
  const amounts = AMOUNTS.flatMap((kind) =>
    effect[kind] === undefined ? [] : { kind, by: effect[kind], who },
  );
  return effect.encounter ? [...amounts, { kind: 'encounter', who }] : amounts;
}

export const isPersonal = (kind: DraftEffect['kind']): boolean =>
  kind === 'exhaustion' || kind === 'hp';

function effectOf({ kind, by = NaN, who }: DraftEffect): HouseEffect {
  if (kind === 'encounter') return { encounter: true };
  return isPersonal(kind) ? { [kind]: by, who } : { [kind]: by };
}

/** What the draft changes in the rules that `from` is for, or a refusal that names the field. */
export function rulebookOf(draft: BookDraft, from: Rulebook, campaign: Settings): Rulebook {
  const plain = draftOf({ name: '', rules: from.rules }, campaign);
  // A setting that the rulebook came with stays its own, though the campaign may agree with it.
  const changed = (
    part: 'settings' | 'numbers' | 'skills' | 'dcs',
    kept = {},
  ): object | undefined => {
    const was: Record<string, unknown> = plain[part];
    const entries = Object.entries(draft[part]).filter(
      ([key, value]) => key in kept || String(value) !== String(was[key]),
    );
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  };
  const roles = draft.roles.map(({ id, name, when, skills, dc, outcomes }) => ({
    ...{ id, name, when, skills, dc },
    outcomes: outcomes.map(({ margin, say, effects }) => ({
      margin,
      say: say.trim() || undefined,
      effects: effects.length > 0 ? effects.map(effectOf) : undefined,
    })),
  }));
  const rulebook = checked(rulebookSchema, {
    name: draft.name,
    rules: from.rules,
    settings: changed('settings', from.settings),
    numbers: changed('numbers'),
    skills: changed('skills'),
    dcs: changed('dcs'),
    off: draft.off.length > 0 ? draft.off : undefined,
    roles: roles.length > 0 ? roles : undefined,
  });
  requireSound(rulebook);
  return rulebook;
}

export function heldIn({ roles }: BookDraft): Held {
  return Object.fromEntries(roles.map(({ id, holders }) => [id, holders]));
}

/** `taken` are the ids that the campaign has used. */
export function blankRole(when: string, taken: readonly string[]): DraftRole {
  return {
    id: roleIdFor('role', taken),
    name: '',
    when,
    skills: [],
    holders: [],
    outcomes: [
      { margin: 0, say: '', effects: [] },
      { say: '', effects: [] },
    ],
  };
}
