import { changeOf } from './change';
import { extraDice, floorOf } from './modifier';
import { OUTCOMES, type Outcome } from './outcome';
import { judge } from './resolve';
import { bonusTotal, type OpenRoll } from './roll';

export interface Odds {
  outcome: Outcome;
  chance: number;
}

/** The exact chance of each outcome that the check has, best first. None for a roll without a DC. */
export function oddsOf(open: OpenRoll): Odds[] {
  if (!open.dc) return [];
  const chances = new Map<Outcome | null, number>();
  const least = floorOf(open)?.face ?? 1;
  const sums = chancesOfSums(extraDice(open));
  for (let face = 1; face <= open.sides; face++) {
    const kept = chanceOfKeeping(open, face);
    sums.forEach((chance, sum) => {
      const { outcome } = judge(open, Math.max(face, least) + sum + bonusTotal(open), face === 1);
      chances.set(outcome, (chances.get(outcome) ?? 0) + kept * chance);
    });
  }
  return OUTCOMES.filter((outcome) => open.check.outcomes[outcome]).map((outcome) => ({
    outcome,
    chance: chances.get(outcome) ?? 0,
  }));
}

function chanceOfKeeping({ sides, count, keep, changes }: OpenRoll, face: number): number {
  const foretold = changeOf(changes, 'foretold');
  if (foretold) return face === foretold.face ? 1 : 0;
  const rank = keep === 'highest' ? face : sides + 1 - face;
  return (rank ** count - (rank - 1) ** count) / sides ** count;
}

/** The chance of each sum, by index. */
function chancesOfSums(dice: readonly { sides: number }[]): number[] {
  return dice.reduce(
    (before, { sides }) => {
      const after = Array<number>(before.length + sides).fill(0);
      before.forEach((chance, sum) => {
        for (let face = 1; face <= sides; face++)
          after[sum + face] = (after[sum + face] ?? 0) + chance / sides;
      });
      return after;
    },
    [1],
  );
}
