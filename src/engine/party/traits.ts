import { findNamed } from '../../base/fields';
import type { Of } from '../../base/message';
import { refuse } from '../../base/refusal';
import type { Modifier } from '../../model/dice/modifier';
import { adventurers, characterOf, isWithParty, type Character } from '../../model/party/character';
import type { PartyCommand } from '../../model/party/commands';
import { bonusOf } from '../../model/party/sheet';
import type { Skill } from '../../model/party/skills';
import type { PlainKind, Trait } from '../../model/party/trait';
import type { Leg } from '../../model/route/leg';
import type { Play } from '../state/play';
import type { State } from '../state/state';

/** The leg whose country counts. On none, only traits that work everywhere do. */
export type Ground = Pick<Leg, 'country' | 'water' | 'hot'> | null;

export interface HeldTrait {
  owner: Character;
  trait: Trait;
}

type Company = Pick<State, 'party' | 'today'>;
type Today = Pick<State, 'today'>;

const NONE: readonly never[] = [];

export function isSwitchedOff({ today }: Today, who: Character, name: string): boolean {
  const off = who.switchedOff && findNamed(who.switchedOff, name);
  return off !== undefined && (off.day ?? today) === today;
}

/** A character's traits that work here and today, in their own order. */
export function traitsAtWork(state: Today, who: Character, on: Ground): readonly Trait[] {
  if (!who.traits || !isWithParty(who)) return NONE;
  return who.traits.filter(
    (trait) =>
      (!trait.in || (on?.country !== undefined && trait.in.includes(on.country))) &&
      !isSwitchedOff(state, who, trait.name),
  );
}

export function ownTrait(
  state: Today,
  owner: Character,
  kind: PlainKind,
  on: Ground,
): HeldTrait | undefined {
  const trait = owner.traits && traitsAtWork(state, owner, on).find((each) => each.kind === kind);
  return trait && { owner, trait };
}

/** The first of a kind that anybody in the party has, or anybody `among` some of them. */
export function partyTrait(
  state: Company,
  kind: PlainKind,
  on: Ground,
  among: readonly Character[] = state.party,
): HeldTrait | undefined {
  for (const who of among) {
    const held = ownTrait(state, who, kind, on);
    if (held) return held;
  }
  return undefined;
}

/** Records that a trait has changed a result, so that it is named wherever that is told. */
export function creditTrait(play: Play, { owner, trait }: HeldTrait, on: Ground): void {
  if ('skills' in trait) return;
  play.emit({
    type: 'TraitWorked',
    who: owner.id,
    name: trait.name,
    kind: trait.kind,
    country: trait.in && on?.country,
  });
}

/** Those of `some` who have no trait of this kind. The traits of the others are credited. */
export function unspared(
  play: Play,
  some: readonly Character[],
  kind: PlainKind,
  on: Ground,
): Character[] {
  return some.filter((who) => {
    const held = ownTrait(play.state, who, kind, on);
    if (held) creditTrait(play, held, on);
    return !held;
  });
}

/** What a character's traits bring to a roll of this skill. */
export function traitModifiers(
  state: Today,
  who: Character,
  skill: Skill,
  on: Ground,
): readonly Modifier[] {
  if (!who.traits) return NONE;
  return traitsAtWork(state, who, on).flatMap((trait): Modifier | [] => {
    if (!('skills' in trait) || !trait.skills.includes(skill)) return [];
    const named = { id: `trait/${who.traits?.indexOf(trait)}`, name: trait.name };
    switch (trait.kind) {
      case 'bonus':
        return { ...named, kind: 'bonus', amount: trait.amount };
      case 'advantage':
        return { ...named, kind: 'advantage' };
      case 'floor':
        return { ...named, kind: 'floor', face: trait.face };
      case 'die':
        return { ...named, kind: 'die', sides: trait.sides };
    }
  });
}

export function isTraitModifier({ id }: Modifier): boolean {
  return id.startsWith('trait/');
}

/** The character with `bonus` traits counted in, for choosing a skill or who is best at one. */
export function withTraitBonuses(state: Today, who: Character, on: Ground): Character {
  if (!who.traits) return who;
  let raised = who;
  for (const trait of traitsAtWork(state, who, on)) {
    if (trait.kind !== 'bonus') continue;
    const sums = trait.skills.map((skill) => [skill, bonusOf(raised, skill) + trait.amount]);
    raised = { ...raised, bonus: { ...raised.bonus, ...Object.fromEntries(sums) } };
  }
  return raised;
}

/** Everybody who can hold a role, with `bonus` traits counted in. */
export function candidates(state: Company, on: Ground): Character[] {
  return adventurers(state.party).map((who) => withTraitBonuses(state, who, on));
}

/** The legs as this party finds them: where it is sure-footed, the terrain counts for less. */
export function legsAsWalked(state: Company, legs: readonly Leg[]): readonly Leg[] {
  if (!state.party.some(({ traits }) => traits)) return legs;
  return legs.map((leg) =>
    partyTrait(state, 'sureFooted', leg)
      ? { ...leg, difficult: false, factor: Math.max(Math.min(leg.factor, 1), leg.factor / 2) }
      : leg,
  );
}

export function switchTrait(play: Play, wish: Of<PartyCommand, 'SwitchTrait'>): void {
  const { party, today } = play.state;
  const who = characterOf(party, wish.who);
  const { name } =
    findNamed(who.traits ?? [], wish.name) ??
    refuse(`${who.name} has no trait called ${wish.name}.`);
  const day = wish.forToday && !wish.on ? today : undefined;
  play.emit({ type: 'TraitSwitched', who: who.id, name, on: wish.on, day });
}
