import { marginWords, outcomeReached } from '../rulebook/house-role';
import { changeOf } from './change';
import { extraDice, floorOf } from './modifier';
import { outcomeName, outcomeOf, OUTCOMES, type Outcome } from './outcome';
import { judge } from './resolve';
import { bonusTotal, type OpenRoll } from './roll';

export interface Odds {
  outcome: Outcome;
  chance: number;
}

/** The exact chance of each outcome that the check has, best first. None for a roll without a DC. */
export function oddsOf(open: OpenRoll): Odds[] {
  if (!open.dc) return [];
  const chances = chancesBy(open, ({ outcome }) => outcome);
  return OUTCOMES.filter((outcome) => open.check.outcomes[outcome]).map((outcome) => ({
    outcome,
    chance: chances.get(outcome) ?? 0,
  }));
}

/** The odds as they are set out for the DM. A role of the DM's own has a row for each of its outcomes. */
export function oddsRows(open: OpenRoll): (Odds & { name: string; brings?: string })[] {
  const { check } = open;
  const { bands } = check;
  if (!bands) {
    return oddsOf(open).map((odds) => ({
      ...odds,
      name: outcomeName(check, odds.outcome),
      brings: check.outcomes[odds.outcome],
    }));
  }
  const chances = chancesBy(open, ({ margin }) => outcomeReached(bands, margin ?? 0));
  return bands.map((band) => ({
    outcome: outcomeOf(check, band.margin ?? -1),
    chance: chances.get(band) ?? 0,
    name: marginWords(band.margin),
    brings: band.words,
  }));
}

function chancesBy<Sort>(
  open: OpenRoll,
  sortOf: (judged: ReturnType<typeof judge>) => Sort,
): Map<Sort, number> {
  const chances = new Map<Sort, number>();
  const least = floorOf(open)?.face ?? 1;
  const sums = chancesOfSums(extraDice(open));
  for (let face = 1; face <= open.sides; face++) {
    const kept = chanceOfKeeping(open, face);
    sums.forEach((chance, sum) => {
      const sort = sortOf(judge(open, Math.max(face, least) + sum + bonusTotal(open), face === 1));
      chances.set(sort, (chances.get(sort) ?? 0) + kept * chance);
    });
  }
  return chances;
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
