/**
 * How one JSON value differs from another. It is stored, so its meaning never changes:
 *
 *   5, "x", null          that value
 *   [value]               that value, which is a list or an object
 *   []                    the field is gone
 *   [at, count, …items]   in a list, these items in place of `count` from `at`
 *   { key: changes }      in an object or a list, changes to these fields or items
 */
type Changes = unknown;

type Fields = Record<string, unknown>;

const hasFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

const whole = (value: unknown): Changes => (hasFields(value) ? [value] : value);

const size = (changes: Changes): number => JSON.stringify(changes).length;

/** Nothing if they are alike. */
export function changesBetween(was: unknown, now: unknown): Changes {
  if (was === now) return undefined;
  if (now === undefined) return [];
  if (!hasFields(was) || !hasFields(now) || Array.isArray(was) !== Array.isArray(now))
    return whole(now);
  if (Array.isArray(was) && Array.isArray(now) && was.length !== now.length)
    return splice(was, now);
  const keys = Object.keys({ ...was, ...now });
  // The order of a map, such as who holds which role, is part of the fact.
  if (String(heldIn(now, keys)) !== String(heldIn(now, Object.keys(now)))) return whole(now);
  const changed = keys
    .map((key) => [key, changesBetween(own(was, key), own(now, key))])
    .filter(([, changes]) => changes !== undefined);
  if (changed.length === 0) return undefined;
  const byField = Object.fromEntries(changed);
  return size(byField) <= size(now) ? byField : whole(now);
}

function own(value: Fields, key: string): unknown {
  return Object.hasOwn(value, key) ? value[key] : undefined;
}

function heldIn(value: Fields, keys: string[]): string[] {
  return keys.filter((key) => own(value, key) !== undefined);
}

function splice(was: unknown[], now: unknown[]): Changes {
  const alike = (a: unknown, b: unknown): boolean => changesBetween(a, b) === undefined;
  const most = Math.min(was.length, now.length);
  let [start, end] = [0, 0];
  while (start < most && alike(was[start], now[start])) start++;
  while (start + end < most && alike(was.at(-1 - end), now.at(-1 - end))) end++;
  return [start, was.length - start - end, ...now.slice(start, now.length - end)];
}

/** Leaves `was` as it is. Changes that do not fit it give a value that no schema will pass. */
export function withChanges(was: unknown, changes: Changes): unknown {
  if (!hasFields(changes)) return changes;
  if (Array.isArray(changes)) {
    if (changes.length < 2) return changes[0];
    const [at, count, ...items] = changes;
    if (!Array.isArray(was)) return null;
    return was.slice(0, at).concat(items, was.slice(at + count));
  }
  if (!hasFields(was)) return null;
  const changed = (key: string): unknown =>
    Object.hasOwn(changes, key) ? withChanges(own(was, key), changes[key]) : was[key];
  if (Array.isArray(was)) return was.map((_, index) => changed(String(index)));
  const fields = Object.keys({ ...was, ...changes }).map((key) => [key, changed(key)]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}
