/** A form's fields by name. They hold plain data: no functions, maps or class instances. */
export type Fields = Record<string, unknown>;

export function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Only what was touched is kept, so that the other fields can follow the campaign. */
export function changesTo(blank: Fields, typed: Fields): Fields {
  const names = Object.keys({ ...blank, ...typed });
  const touched = names.filter((name) => !same(blank[name], typed[name]));
  return Object.fromEntries(touched.map((name) => [name, typed[name]]));
}

/** The blank form with each kept change that is still of its field's kind. */
export function withChanges<Typed extends object>(blank: Typed, changes: unknown): Typed {
  if (!isRecord(changes)) return blank;
  const usable = Object.entries(changes).filter(([name, value]) =>
    alike((blank as Fields)[name], value),
  );
  return { ...blank, ...Object.fromEntries(usable) };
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
