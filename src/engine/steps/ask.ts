import { poolFor } from '../../model/dice/advantage';
import { changeOf, type Change } from '../../model/dice/change';
import type { Check } from '../../model/dice/outcome';
import type { OpenRoll } from '../../model/dice/roll';
import { adventurers, idsOf, type Character } from '../../model/party/character';
import { exhaustionHinders, exhaustionPenalty } from '../../model/party/exhaustion';
import { bestSkill, bonusOf, SKILLS, type Skill } from '../../model/party/sheet';
import { landName, type Leg } from '../../model/route/leg';
import type { Journey, JourneyState } from '../state/state';

export type Dc = NonNullable<OpenRoll['dc']>;

export const INSPIRATION = 'inspiration';

const NO_CHANGES: Change[] = [];

export function keyOf(journey: Journey, what: string): string {
  return `${journey.number}/${journey.day}/${what}`;
}

/** A leg's DC, unless the DM has set one for the role. */
export function dcOn(journey: Journey, leg: Leg, role?: string): Dc {
  const ruled = role === undefined ? undefined : journey.roleDcs[role];
  if (ruled !== undefined) return { value: ruled, source: `set for the ${role}` };
  const land = landName(leg.dc);
  return { value: leg.dc, source: land ? `${leg.name}, ${land} land` : leg.name };
}

interface D20 {
  what: string;
  check: Check;
  dc: Dc;
  /** A bare d20 takes no skill and no exhaustion, only `bonus`. */
  skills: readonly Skill[];
  bonus?: OpenRoll['bonus'];
  advantage?: readonly string[];
  disadvantage?: readonly string[];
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
  { journey }: JourneyState,
  roller: Character,
  d20: D20,
  helpers: readonly Character[] = [],
): OpenRoll {
  const { edition, stackAdvantage } = journey.settings;
  const key = keyOf(journey, d20.what);
  const changes = journey.changes[key] ?? NO_CHANGES;
  const bonus = d20.bonus ? [...d20.bonus] : [];
  const advantage = helpers.map(({ name }) => `${name} helps`);
  if (d20.advantage) advantage.push(...d20.advantage);
  const disadvantage = d20.disadvantage ? [...d20.disadvantage] : [];

  let skill: Skill | null = null;
  if (d20.skills.length > 0) {
    skill = changeOf(changes, 'skill')?.skill ?? bestSkill(roller, d20.skills);
    bonus.push({ name: SKILLS[skill].name, amount: bonusOf(roller, skill) });
    const level = roller.exhaustion;
    const penalty = exhaustionPenalty(level, edition);
    if (penalty > 0) bonus.push({ name: `exhaustion ${level}`, amount: -penalty });
    if (exhaustionHinders(level, edition, skill === 'conSave' ? 'save' : 'check')) {
      disadvantage.push(`exhaustion ${level}`);
    }
  }
  if (d20.inspiration && (changeOf(changes, 'inspiration')?.spend ?? d20.inspiration === 'spend')) {
    advantage.push(INSPIRATION);
  }

  let { dc } = d20;
  let settled = false;
  for (const change of changes) {
    if (change.kind === 'bonus') bonus.push({ name: change.name, amount: change.amount });
    else if (change.kind === 'die') {
      const amount = (change.face ?? 0) * (change.subtract ? -1 : 1);
      bonus.push({ name: `${change.name} (d${change.sides})`, amount });
    } else if (change.kind === 'advantage') advantage.push(change.name);
    else if (change.kind === 'disadvantage') disadvantage.push(change.name);
    else if (change.kind === 'dc')
      dc = { value: change.dc, source: change.reason ?? 'the DM’s call' };
    else if (change.kind === 'foretold' || change.kind === 'outcome') settled = true;
  }

  const { count, keep } = poolFor(advantage.length, disadvantage.length > 0, stackAdvantage);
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

interface Dice {
  what: string;
  check: Check;
  sides: number;
  count?: number;
  roller?: Character;
  bonus?: OpenRoll['bonus'];
}

/** Dice that are added up. The DM's own are real only at a table where everybody's are. */
export function askDice({ journey, party }: JourneyState, dice: Dice): OpenRoll {
  const key = keyOf(journey, dice.what);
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
    bonus: dice.bonus ?? [],
    dc: null,
    advantage: [],
    disadvantage: [],
    changes: journey.changes[key] ?? NO_CHANGES,
    critical: 'never',
    inspired: false,
    real: rollers.every((roller) => roller.dice === 'real'),
  };
}
