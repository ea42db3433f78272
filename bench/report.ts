/** The value that this share of the samples does not exceed. */
export function percentile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1] ?? NaN;
}

export const median = (samples: readonly number[]): number => percentile(samples, 0.5);

export const ms = (value: number): string => `${value.toFixed(value < 100 ? 1 : 0)} ms`;

/** Prints a result beside its target. A miss, or a result that is no number, makes the exit code 1. */
export function hold(
  what: string,
  result: number,
  target: { most: number } | { least: number },
  unit: string,
  from: string,
): void {
  const met = 'most' in target ? result <= target.most : result >= target.least;
  const wanted = 'most' in target ? `at most ${target.most}` : `at least ${target.least}`;
  const shown = result.toFixed(unit === 'x' ? 2 : 0);
  console.log(`${met ? 'ok  ' : 'MISS'}  ${what}: ${shown}${unit} (${wanted}${unit}); ${from}`);
  if (!met) process.exitCode = 1;
}

export function holdProgress(what: string, shown: boolean): void {
  console.log(`${shown ? 'ok  ' : 'MISS'}  ${what} shows progress`);
  if (!shown) process.exitCode = 1;
}
