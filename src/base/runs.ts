/** Splits a list wherever two neighbours do not belong together. */
export function runsOf<T>(items: readonly T[], together: (a: T, b: T) => boolean): T[][] {
  const runs: T[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && together(run.at(-1) as T, item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}
