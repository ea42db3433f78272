import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { root } from '../../scripts/project.js';
import { FORMS } from './forms';

const sources = readdirSync(join(root, 'renderer'), { recursive: true, encoding: 'utf8' })
  .filter((path) => /\.(svelte|svelte\.ts)$/.test(path) && !path.startsWith('ui'))
  .map((path) => ({ path, text: readFileSync(join(root, 'renderer', path), 'utf8') }));

it('has a draft wherever a form has something to type into', () => {
  const forgetful = sources.filter(
    ({ text }) =>
      /draft=\{null\}/.test(text) &&
      /<(TextField|NumberField|Select|Checkbox|Segmented|input|textarea|select)\b/.test(text),
  );
  expect(forgetful.map(({ path }) => path)).toEqual([]);
});

it('walks every form that keeps a draft, and each has a name of its own', () => {
  const names = sources.flatMap(({ path, text }) =>
    [...text.matchAll(/\bkeepDraft(?:<[^(]*>)?\(\s*(?:'([^']+)')?/g)].map(
      ([, name]) => name ?? `a draft in ${path} whose name is not a literal`,
    ),
  );
  expect(names.sort()).toEqual(Object.keys(FORMS).sort());
});
