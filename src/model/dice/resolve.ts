import { refuse } from '../../base/refusal';
import { outcomeReached } from '../rulebook/house-role';
import { changeOf } from './change';
import type { RollDie } from './die';
import { extraDice, extraDiceKey, floorOf } from './modifier';
import { outcomeOf, ruledMargin, type Outcome } from './outcome';
import { bonusTotal, type OpenRoll, type Roll, type RollCommand } from './roll';

type Thrown = Pick<Roll, 'faces' | 'real' | 'called' | 'kept' | 'total'>;

/** The app's dice for a key and an attempt, from a die's number on. */
type AppDice = (key: string, attempt: number, first: number) => RollDie;

export function resolve(open: OpenRoll, given: RollCommand, dice: AppDice): Roll {
  const made =
    given.total === undefined || open.count === 0
      ? fromFaces(open, given, dice)
      : fromTotal(open, given.total, given.naturalOne);
  const { faces, real, called, kept } = made;
  // A called total holds everything already.
  const { bonus, extra, total } = called
    ? { ...made, bonus: open.bonus, extra: undefined }
    : completed(open, made, given, dice);
  // A called total may hide a bonus we were not told of, so it is a natural 1 only if said to be.
  const { margin, outcome } = judge(open, total, called ? given.naturalOne === true : kept === 1);
  const { key, who, helpers, skill, sides, keep, dc, advantage, disadvantage, changes } = open;
  return {
    key,
    check: open.check.id,
    who,
    helpers,
    skill,
    sides,
    keep,
    bonus,
    dc,
    advantage,
    disadvantage,
    changes,
    attempt: given.attempt ?? 0,
    faces,
    real,
    extra,
    called,
    kept,
    total,
    margin,
    outcome,
    ...(open.check.reworded && { wording: wordingOf(open, margin, outcome) }),
  };
}

function wordingOf(
  { check }: OpenRoll,
  margin: number | null,
  outcome: Outcome | null,
): Roll['wording'] {
  const { title, role, rule, bands, outcomes, wide } = check;
  const effect = bands ? outcomeReached(bands, margin ?? 0)?.words : outcome && outcomes[outcome];
  return { title, role, rule, wide, effect: effect ?? undefined };
}

/** Adds what is known only once the d20 has fallen: a floor's lift, and the dice thrown with it. */
function completed(
  open: OpenRoll,
  { kept, total }: Thrown,
  given: RollCommand,
  dice: AppDice,
): Pick<Roll, 'bonus' | 'extra' | 'total'> {
  if (!open.modifiers.some(({ kind }) => kind === 'floor' || kind === 'die'))
    return { bonus: open.bonus, total };
  const floor = floorOf(open);
  const thrown = extraDice(open);
  const added: Roll['bonus'] = [];
  if (floor && kept < floor.face)
    added.push({ id: floor.id, name: floor.name, amount: floor.face - kept });
  const extra = thrown.map(({ id, name, sides }, index) => {
    const real = given.extra?.[index];
    if (real !== undefined) requireFace(real, sides, 'extra');
    // A reroll is of the d20 alone.
    const face = real ?? dice(extraDiceKey(open.key), 0, index)(sides);
    added.push({ id, name, amount: face, sides });
    return { id, sides, face, real: real !== undefined };
  });
  return {
    bonus: [...open.bonus, ...added],
    extra: extra.length > 0 ? extra : undefined,
    total: total + bonusTotal({ bonus: added }),
  };
}

export function judge(
  open: OpenRoll,
  total: number,
  naturalOne: boolean,
): { margin: number | null; outcome: Outcome | null } {
  const { check, dc, critical, changes } = open;
  if (!dc) return { margin: null, outcome: null };
  const ruled = changeOf(changes, 'outcome')?.outcome;
  if (ruled) return { margin: ruledMargin(check, ruled), outcome: ruled };
  const margin = total - dc.value;
  if (
    naturalOne &&
    !floorOf(open) &&
    (critical === 'always' || (critical === 'if-failed' && margin < 0))
  ) {
    return { margin, outcome: 'critical' };
  }
  return { margin, outcome: outcomeOf(check, margin) };
}

export function requireFace(face: number, sides: number, field: string): void {
  if (face < 1 || face > sides) refuse(`A d${sides} has no ${face}: enter 1 to ${sides}.`, field);
}

function fromFaces(open: OpenRoll, given: RollCommand, dice: AppDice): Thrown {
  const { count, sides, keep } = open;
  const faces = given.faces ? [...given.faces] : [];
  const real = faces.length;
  for (const face of faces) requireFace(face, sides, 'faces');
  if (real > count || (given.faces && real < count && !given.fill)) {
    refuse(`This roll takes ${count === 1 ? 'one die' : `${count} dice`}, not ${real}.`, 'faces');
  }
  const roll = dice(open.key, given.attempt ?? 0, real);
  while (faces.length < count) faces.push(roll(sides));

  const bonus = bonusTotal(open);
  if (keep === 'sum') {
    const kept = faces.reduce((sum, face) => sum + face, 0);
    const total = faces.reduce((sum, face) => sum + Math.max(0, face + bonus), 0);
    return { faces, real, called: false, kept, total };
  }
  const foretold = changeOf(open.changes, 'foretold')?.face;
  const kept = foretold ?? (keep === 'highest' ? Math.max(...faces) : Math.min(...faces));
  return { faces, real, called: false, kept, total: kept + bonus };
}

function fromTotal(open: OpenRoll, total: number, naturalOne = false): Thrown {
  const bonus = bonusTotal(open);
  if (open.keep !== 'sum') {
    return { faces: [], real: 0, called: true, kept: naturalOne ? 1 : total - bonus, total };
  }
  const least = open.count * Math.max(0, 1 + bonus);
  const most = open.count * Math.max(0, open.sides + bonus);
  if (total < least || total > most) refuse(`These dice come to ${least} to ${most}.`, 'total');
  return { faces: [], real: 0, called: true, kept: total - open.count * bonus, total };
}
