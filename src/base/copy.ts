/** A deep copy of JSON data, without undefined fields. Many times faster than `structuredClone`. */
export function copyOf<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as T;
  const copy = {} as T;
  for (const key in value) if (value[key] !== undefined) copy[key] = copyOf(value[key]);
  return copy;
}

export function without<T>(record: Record<string, T>, key: string): Record<string, T> {
  return Object.fromEntries(Object.entries(record).filter(([each]) => each !== key));
}

/** The list with the item in place of the one at `index`, or at its end if that is −1. */
export function withAt<T>(list: readonly T[], index: number, item: T): T[] {
  return index < 0 ? [...list, item] : list.with(index, item);
}

/** Whether two pieces of JSON data are written alike, with their fields in the same order. */
export function sameJson(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
