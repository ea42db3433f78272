import { tidyMiles, type Leg } from '../../../model/route/leg';

type Measured = Pick<Leg, 'miles' | 'factor' | 'speed'>;

const millionths = (value: number): bigint => BigInt(Math.round(value * 1e6));

export function effectiveMiles(leg: Measured): number {
  return tidyMiles(leg.miles * leg.factor);
}

export function exactDays(leg: Measured): number {
  return effectiveMiles(leg) / leg.speed;
}

/** Each leg's whole days. The running total is a fraction, so that three thirds make one day. */
export function wholeDays(legs: readonly Measured[]): number[] {
  let [above, below, before] = [0n, 1n, 0n];
  return legs.map((leg) => {
    const speed = millionths(leg.speed) * 1_000_000n;
    above = above * speed + millionths(leg.miles) * millionths(leg.factor) * below;
    below *= speed;
    const roundedUp = (above + below - 1n) / below;
    const days = Number(roundedUp - before);
    before = roundedUp;
    return days;
  });
}

export function totalDays(days: readonly number[]): number {
  return days.reduce((sum, each) => sum + each, 0);
}

export function lengthened(days: readonly number[], by: number): number[] {
  return atLongestLeg(days, by, 1);
}

export function shortened(days: readonly number[], by: number): number[] {
  const total = totalDays(days);
  const floor = Math.ceil((2 * total) / 3);
  return atLongestLeg(days, Math.min(by, total - floor), -1);
}

function atLongestLeg(days: readonly number[], times: number, step: number): number[] {
  const changed = [...days];
  for (let done = 0; done < times; done++) {
    const longest = Math.max(...changed);
    changed[changed.indexOf(longest)] = longest + step;
  }
  return changed;
}
