import { LIMITS } from '../../base/limits';
import { refuse } from '../../base/refusal';
import type { Range } from '../../model/tables/table';

const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) < 1e-6;

/** Weights laid end to end from 1, on the smallest die that keeps their odds. Percentages keep a d100. */
export function laidEndToEnd(
  weights: readonly number[],
  arePercent: boolean,
): { ranges: Range[]; formula: string; note?: string } {
  const sum = weights.reduce((total, weight) => total + weight, 0);
  const whole = arePercent ? Math.max(sum, 100) : sum;
  const scale =
    [1, 2, 4, 5, 10, 20, 100, 1000, 0.2, 0.1, 0.01].find(
      (by) => whole * by <= LIMITS.dieSides && weights.every((weight) => isWhole(weight * by)),
    ) ??
    refuse(`These weights do not fit on a die of at most ${LIMITS.dieSides} sides. Round them.`);
  let to = 0;
  const ranges = weights.map((weight) => ({
    from: to + 1,
    to: (to += Math.round(weight * scale)),
  }));
  const odd = arePercent && Math.abs(sum - 100) > 1e-6;
  const note = odd ? `The chances add up to ${Number(sum.toFixed(2))}%, not 100%.` : undefined;
  return { ranges, formula: `1d${Math.round(whole * scale)}`, note };
}
