import { ESLint } from 'eslint';
import { expect, it } from 'vitest';
import { root } from './project.js';

const eslint = new ESLint({ cwd: root });

async function broken(filePath: string, code: string) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ ruleId }) => ruleId);
}

it.each([
  ['src/a/b.ts', "import '../../main/c';", 'no-restricted-imports'],
  ['src/a.test.ts', "import '../renderer/c';", 'no-restricted-imports'],
  ['src/a.ts', "import 'node:fs';", 'no-restricted-imports'],
  ['src/a.ts', "import './testing/b';", 'no-restricted-imports'],
  ['main/a.ts', "import '../renderer/c';", 'no-restricted-imports'],
  ['main/cli/a.ts', "import 'electron';", 'no-restricted-imports'],
  ['main/cli/a.ts', "import '../electron/shell';", 'no-restricted-imports'],
  ['renderer/A.svelte', "<script>import '../main/c';</script>", 'no-restricted-imports'],
  ['src/a.ts', 'process.exit();', 'no-restricted-globals'],
  ['src/a.ts', 'document.close();', 'no-restricted-globals'],
  ['src/a.ts', 'Date.now();', 'no-restricted-properties'],
  ['src/a.ts', 'Math.random();', 'no-restricted-properties'],
  ['src/a.ts', 'export const now = new Date();', 'no-restricted-syntax'],
  ['renderer/a.ts', "window.confirm('Sure?');", 'no-alert'],
  ['renderer/A.svelte', "{@html '<b>'}", 'svelte/no-at-html-tags'],
  ['main/a.ts', 'export function a() {}', '@typescript-eslint/explicit-function-return-type'],
])('in %s, refuses %s', async (path, code, rule) => {
  expect(await broken(path, code)).toEqual([rule]);
});

it.each([
  ['src/a.ts', 'structuredClone(new Date(0));'],
  ['src/testing/a.ts', "import 'node:fs';\nexport function a() { return Math.random(); }"],
  ['main/electron/a.ts', "import 'electron';\nimport '../../src/b';"],
])('in %s, allows %s', async (path, code) => {
  expect(await broken(path, code)).toEqual([]);
});

it('passes over the copy of its config that a build running beside it writes', async () => {
  expect(await eslint.isPathIgnored('electron.vite.config.ts.1-a.mjs')).toBe(true);
  expect(await eslint.isPathIgnored('electron.vite.config.ts')).toBe(false);
});
