import { changeOf } from './change';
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
  for (let face = 1; face <= open.sides; face++) {
    const { outcome } = judge(open, face + bonusTotal(open), face === 1);
    chances.set(outcome, (chances.get(outcome) ?? 0) + chanceOfKeeping(open, face));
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
