/** Long work, which stops now and then to give the share that is done. */
export type Work<T> = Generator<number, T>;

const SLICE = 16;

export function* inSlices<T>(
  items: readonly T[],
  each: (item: T, index: number) => void,
): Work<void> {
  for (let index = 0; index < items.length; index++) {
    each(items[index] as T, index);
    if (index % SLICE === 0) yield index / items.length;
  }
}

/** Work that is the part of a larger piece between two shares. */
export function* between<T>(from: number, to: number, work: Work<T>): Work<T> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    yield from + (to - from) * step.value;
  }
}

/** Does the work without stopping. */
export function finished<T>(work: Work<T>, progress?: (share: number) => void): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    progress?.(step.value);
  }
}

/** Gathers items that each take some making. `count` is about how many there will be. */
export function* collected<T>(items: Iterable<T>, count: number): Work<T[]> {
  const all: T[] = [];
  for (const item of items) {
    if (all.push(item) % SLICE === 0) yield Math.min(1, all.length / count);
  }
  return all;
}
