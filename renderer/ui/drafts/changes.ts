import { sameJson } from '../../../src/base/copy';

/** A form's fields by name. They hold plain data: no functions, maps or class instances. */
export type Fields = Record<string, unknown>;

/** Only what was touched is kept, so that the other fields can follow the campaign. */
export function changesTo(blank: Fields, typed: Fields): Fields {
  const names = Object.keys({ ...blank, ...typed });
  const touched = names.filter((name) => !sameJson(blank[name], typed[name]));
  return Object.fromEntries(touched.map((name) => [name, typed[name]]));
}

/** The blank form with each kept change that is of its field's kind, and still fits. */
export function withChanges<Typed extends object>(
  blank: Typed,
  changes: unknown,
  fits: (typed: Typed) => boolean = () => true,
): Typed {
  let typed = blank;
  for (const [name, value] of Object.entries(isRecord(changes) ? changes : {})) {
    const tried = { ...typed, [name]: value };
    if (alike((blank as Fields)[name], value) && holds(() => fits(tried))) typed = tried;
  }
  return typed;
}

/** A test that trips over a malformed draft has found it unfit. */
function holds(test: () => boolean): boolean {
  try {
    return test();
  } catch {
    return false;
  }
}

function isRecord(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function alike(model: unknown, value: unknown): boolean {
  if (model === undefined || model === null) return true;
  if (Array.isArray(model)) {
    return Array.isArray(value) && value.every((item) => alike(model[0], item));
  }
  if (value === undefined || value === null) return true;
  if (!isRecord(model)) return typeof model === typeof value;
  return isRecord(value) && Object.keys(value).every((name) => alike(model[name], value[name]));
}
