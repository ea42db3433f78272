import { poolFor } from '../../model/dice/advantage';
import { changeOf, type Change } from '../../model/dice/change';
import { modifierOf, SKILL_MODIFIER, type Modifier } from '../../model/dice/modifier';
import type { DcRole, Check } from '../../model/dice/outcome';
import { termsOf, type OpenRoll } from '../../model/dice/roll';
import { adventurers, idsOf, type Character } from '../../model/party/character';
import { exhaustionHinders, exhaustionPenalty } from '../../model/party/exhaustion';
import { bestSkill, bonusOf, SKILLS, type Skill } from '../../model/party/sheet';
import { landName, type Leg } from '../../model/route/leg';
import type { Settings } from '../../model/rulebook/settings';
import { traitModifiers, withTraitBonuses, type Ground } from '../party/traits';
import type { Journey, JourneyState } from '../state/state';

export type Dc = NonNullable<OpenRoll['dc']>;

export const INSPIRATION: Modifier = { id: 'inspiration', name: 'inspiration', kind: 'advantage' };

const NO_CHANGES: Change[] = [];

export function keyOf(journey: Journey, what: string): string {
  return `${journey.number}/${journey.day}/${what}`;
}

/** The DC that the DM has set for a role, on this journey or in its rulebook. */
export function ruledDc(journey: Journey, role: DcRole): Dc | undefined {
  const value = journey.roleDcs[role.id] ?? journey.rulebook?.dcs?.[role.key];
  return value === undefined ? undefined : { value, source: `set for the ${role.name}` };
}

/** A leg's DC, unless the DM has set one for the role. */
export function dcOn(journey: Journey, leg: Leg, role?: DcRole): Dc {
  const ruled = role && ruledDc(journey, role);
  if (ruled) return ruled;
  const land = landName(leg.dc);
  return { value: leg.dc, source: land ? `${leg.name}, ${land} land` : leg.name };
}

interface D20 {
  what: string;
  check: Check;
  dc: Dc;
  /** The leg whose DC the step uses. Its country decides which traits work. */
  on: Ground;
  /** A bare d20 takes no skill, no trait and no exhaustion, only `modifiers`. */
  skills: readonly Skill[];
  modifiers?: readonly Modifier[];
  /** Those that depend on which skill is rolled. */
  forSkill?(skill: Skill): readonly Modifier[];
  critical?: OpenRoll['critical'];
  /** For a roller who holds inspiration: what becomes of it unless the DM says otherwise. */
  inspiration?: 'spend' | 'keep';
}

/** One d20 roll for a group: the first rolls and the others help. Nobody there means no roll. */
export function askGroup(state: JourneyState, group: readonly Character[], d20: D20): OpenRoll[] {
  const [roller, ...helpers] = group;
  return roller ? [askD20(state, roller, d20, helpers)] : [];
}

export function askD20(
  state: JourneyState,
  roller: Character,
  d20: D20,
  helpers: readonly Character[] = [],
): OpenRoll {
  const { journey } = state;
  const { stackAdvantage } = journey.settings;
  const key = keyOf(journey, d20.what);
  const changes = journey.changes[key] ?? NO_CHANGES;
  const skill =
    d20.skills.length > 0
      ? (changeOf(changes, 'skill')?.skill ??
        bestSkill(withTraitBonuses(state, roller, d20.on), d20.skills))
      : null;
  const inspired =
    d20.inspiration && (changeOf(changes, 'inspiration')?.spend ?? d20.inspiration === 'spend');
  const modifiers = [
    ...helpers.map(help),
    ...(d20.modifiers ?? []),
    ...((skill && d20.forSkill?.(skill)) || []),
    ...(skill ? ownModifiers(roller, skill, journey.settings) : []),
    ...(skill ? traitModifiers(state, roller, skill, d20.on) : []),
    ...(inspired ? [INSPIRATION] : []),
    ...changes.flatMap(modifierOf),
  ];
  const { bonus, advantage, disadvantage, dc } = termsOf(modifiers, d20.dc);
  const { count, keep } = poolFor(advantage.length, disadvantage.length > 0, stackAdvantage);
  const settled = changeOf(changes, 'foretold') ?? changeOf(changes, 'outcome');
  return {
    key,
    check: d20.check,
    who: roller.id,
    helpers: idsOf(helpers),
    skill,
    skills: d20.skills,
    sides: 20,
    count: changeOf(changes, 'foretold') ? 0 : count,
    keep,
    modifiers,
    bonus,
    dc,
    advantage,
    disadvantage,
    changes,
    critical: d20.critical ?? 'never',
    inspired: d20.inspiration !== undefined,
    real: roller.dice === 'real' && !settled,
  };
}

function help({ id, name }: Character): Modifier {
  return { id: `helper/${id}`, name: `${name} helps`, kind: 'advantage' };
}

/** What a character brings to any roll of a skill: its bonus, and their exhaustion. */
function ownModifiers(roller: Character, skill: Skill, { edition }: Settings): Modifier[] {
  const level = roller.exhaustion;
  const own: Modifier[] = [
    { id: SKILL_MODIFIER, name: SKILLS[skill].name, kind: 'bonus', amount: bonusOf(roller, skill) },
  ];
  if (level === 0) return own;
  const exhaustion = { id: 'exhaustion', name: `exhaustion ${level}` };
  const penalty = exhaustionPenalty(level, edition);
  if (penalty > 0) own.push({ ...exhaustion, kind: 'bonus', amount: -penalty });
  if (exhaustionHinders(level, edition, skill === 'conSave' ? 'save' : 'check')) {
    own.push({ ...exhaustion, kind: 'disadvantage' });
  }
  return own;
}

interface Dice {
  what: string;
  check: Check;
  sides: number;
  count?: number;
  roller?: Character;
  modifiers?: readonly Modifier[];
}

/** Dice that are added up. The DM's own are real only at a table where everybody's are. */
export function askDice({ journey, party }: JourneyState, dice: Dice): OpenRoll {
  const key = keyOf(journey, dice.what);
  const { modifiers = [] } = dice;
  const rollers = dice.roller ? [dice.roller] : adventurers(party);
  return {
    key,
    check: dice.check,
    who: dice.roller?.id ?? null,
    helpers: [],
    skill: null,
    skills: [],
    sides: dice.sides,
    count: dice.count ?? 1,
    keep: 'sum',
    modifiers,
    ...termsOf(modifiers, null),
    changes: journey.changes[key] ?? NO_CHANGES,
    critical: 'never',
    inspired: false,
    real: rollers.every((roller) => roller.dice === 'real'),
  };
}
