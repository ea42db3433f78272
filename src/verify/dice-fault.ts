import type { Entry } from '../campaign/entry';
import { addedDiceKey, changeOf, type Change } from '../model/dice/change';
import { changeId, extraDiceKey } from '../model/dice/modifier';
import { passed } from '../model/dice/outcome';
import { bonusTotal, type Roll, type RollCommand } from '../model/dice/roll';
import { seededDice, type Throw } from '../model/dice/seeded';

/** A face that the app claims to have rolled, and all that decides it but the seed. */
export interface AppDie {
  key: string;
  attempt: number;
  index: number;
  sides: number;
  face: number | undefined;
}

export function appDice({ events }: Entry): AppDie[] {
  return events.flatMap((event) => {
    if (event.type === 'Rolled') return rolledDice(event.roll);
    if (event.type === 'RollChanged') return addedDice(event.key, event.changes);
    return 'thrown' in event && event.thrown ? thrownDice(event.thrown) : [];
  });
}

function rolledDice({ key, attempt, sides, faces, real, changes, extra = [] }: Roll): AppDie[] {
  const own = faces.map((face, index) => ({ key, attempt, index, sides, face })).slice(real);
  const thrownWith = extra.flatMap((die, index) =>
    die.real ? [] : { key: extraDiceKey(key), attempt: 0, index, sides: die.sides, face: die.face },
  );
  return [...own, ...thrownWith, ...addedDice(key, changes)];
}

function addedDice(key: string, changes: readonly Change[]): AppDie[] {
  return changes.flatMap((die) =>
    die.kind === 'die' && die.index !== undefined
      ? { key: addedDiceKey(key), attempt: 0, index: die.index, sides: die.sides, face: die.face }
      : [],
  );
}

function thrownDice({ key, attempt, dice }: Throw): AppDie[] {
  return dice.map((die, index) => ({ key, attempt, index, ...die }));
}

export function dieFault(seed: string, die: AppDie): string | undefined {
  const due = seededDice(seed, die.key, die.attempt, die.index)(die.sides);
  if (due === die.face) return undefined;
  return `its d${die.sides} shows ${die.face ?? 'nothing'}, but the campaign’s seed gives ${due}`;
}

/**
 * Why an entry's roll does not follow from its faces and its command. Only the arithmetic is
 * checked, never a rule, because mending a rule must not put an old campaign in the wrong.
 */
export function rollFault({ command, events }: Entry): string | undefined {
  for (const event of events) {
    if (event.type !== 'Rolled') continue;
    const { roll } = event;
    if (command.type !== 'Roll' || !answers(command, roll)) {
      return 'its roll is not the one that was entered';
    }
    const fault = facesFault(roll) ?? bonusFault(roll) ?? sumFault(roll) ?? marginFault(roll);
    if (fault) return fault;
  }
  return undefined;
}

function answers({ key, attempt = 0, faces = [], extra, total }: RollCommand, roll: Roll): boolean {
  if (key !== roll.key || attempt !== roll.attempt) return false;
  if (roll.called) return total === roll.total && roll.faces.length === 0;
  if (roll.extra?.some(({ face, real }, index) => extra?.[index] !== (real ? face : undefined)))
    return false;
  return roll.real === faces.length && faces.every((face, index) => face === roll.faces[index]);
}

function facesFault({ faces, sides }: Roll): string | undefined {
  const odd = faces.find((face) => face < 1 || face > sides);
  return odd === undefined ? undefined : `a d${sides} has no ${odd}`;
}

function bonusFault({ changes, bonus, extra = [] }: Roll): string | undefined {
  for (const { id, sides, face } of extra) {
    if (face < 1 || face > sides) return `a d${sides} has no ${face}`;
    if (!bonus.some((part) => part.id === id && part.amount === face))
      return `its bonus does not hold the ${face} that was rolled on a d${sides}`;
  }
  for (const [index, die] of changes.entries()) {
    if (die.kind !== 'die') continue;
    const due = (die.face ?? 0) * (die.subtract ? -1 : 1);
    // Format 1 stored no ids.
    const own = bonus.filter(({ id, name }) =>
      id ? id === changeId(index) : name.startsWith(die.name),
    );
    if (!own.some(({ amount }) => amount === due)) {
      return `its bonus does not hold the ${die.face} that was rolled for ${die.name}`;
    }
  }
  return undefined;
}

function sumFault(roll: Roll): string | undefined {
  if (roll.called) return undefined;
  const { faces, keep } = roll;
  const bonus = bonusTotal(roll);
  const added = (each: number): number =>
    faces.reduce((sum, face) => sum + Math.max(0, face + each), 0);
  const picked = keep === 'highest' ? Math.max(...faces) : Math.min(...faces);
  const kept = keep === 'sum' ? added(0) : (changeOf(roll.changes, 'foretold')?.face ?? picked);
  if (roll.kept !== kept) return `it keeps ${roll.kept}, which its dice do not give`;
  const total = keep === 'sum' ? added(bonus) : kept + bonus;
  if (roll.total === total) return undefined;
  return `its total is ${roll.total}, but its dice and bonus make ${total}`;
}

function marginFault({ dc, changes, total, margin, outcome }: Roll): string | undefined {
  if (!dc || changeOf(changes, 'outcome')) return undefined;
  const due = total - dc.value;
  if (margin === due && (outcome === 'critical' || passed(outcome) === due >= 0)) return undefined;
  return `its outcome does not follow from ${total} against DC ${dc.value}`;
}
