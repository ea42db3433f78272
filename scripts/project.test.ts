import { mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { fingerprint, isInstalled } from './project.js';

let project: string;
beforeEach(() => void (project = mkdtempSync(join(tmpdir(), 'waylog-project-'))));
afterEach(() => rmSync(project, { recursive: true }));

function put(path: string, content: unknown = '') {
  mkdirSync(dirname(join(project, path)), { recursive: true });
  writeFileSync(join(project, path), JSON.stringify(content));
}

it('is installed only when every locked library is there at its version', () => {
  const zod = (version: string) => ({ 'node_modules/zod': { version } });
  const macOnly = { 'node_modules/fsevents': { version: '2.0.0', optional: true } };
  put('package-lock.json', { packages: { '': { version: '0.1.0' }, ...zod('4.1.0'), ...macOnly } });
  expect(isInstalled(project)).toBe(false);
  put('node_modules/zod/package.json');
  expect(isInstalled(project)).toBe(false);
  put('node_modules/.package-lock.json', { packages: zod('4.0.0') });
  expect(isInstalled(project)).toBe(false);
  put('node_modules/.package-lock.json', { packages: zod('4.1.0') });
  expect(isInstalled(project)).toBe(true);
});

it('never installs through a linked node_modules', () => {
  mkdirSync(join(project, 'elsewhere'));
  symlinkSync(join(project, 'elsewhere'), join(project, 'node_modules'), 'junction');
  expect(isInstalled(project)).toBe(true);
});

it('needs a new build after an edit or a rename, but not for a test', () => {
  const settings = [
    'package.json',
    'package-lock.json',
    'electron.vite.config.ts',
    'svelte.config.js',
    'tsconfig.json',
    'docs/rules.md',
  ];
  for (const path of [...settings, 'src/deep/a.ts', 'main/b.ts', 'renderer/c.css']) put(path);
  const seen = new Set([fingerprint(project)]);
  put('src/deep/a.test.ts');
  expect(seen.add(fingerprint(project)).size).toBe(1);
  put('src/deep/a.ts', 'edited');
  expect(seen.add(fingerprint(project)).size).toBe(2);
  renameSync(join(project, 'main/b.ts'), join(project, 'main/c.ts'));
  expect(seen.add(fingerprint(project)).size).toBe(3);
  put('docs/rules.md', 'edited');
  expect(seen.add(fingerprint(project)).size).toBe(4);
});
