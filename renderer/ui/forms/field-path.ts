/**
 * Which of a form's fields should show a refusal of the value at `path`. A field may be named by
 * any run of the path's parts, so `name` serves `character.name`; the longest such name wins.
 */
export function fieldFor(path: string, names: readonly string[]): string | undefined {
  return names
    .filter((name) => `.${path}.`.includes(`.${name}.`))
    .sort((a, b) => b.length - a.length)[0];
}
