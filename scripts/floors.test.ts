import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { root } from './project.js';

function check(files: Record<string, string>) {
  const project = mkdtempSync(join(tmpdir(), 'waylog-floors-test-'));
  for (const [path, text] of Object.entries({ 'main/a.ts': '', ...files })) {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), text);
  }
  const run = spawnSync(process.execPath, [join(root, 'scripts/floors.js'), project], {
    encoding: 'utf8',
    env: { ...process.env, NO_COLOR: '1', FORCE_COLOR: undefined },
  });
  rmSync(project, { recursive: true });
  return run;
}

const typeFrom = (path: string) => `import type { A } from '${path}';`;
const component = (code: string) => `<script lang="ts">\n${code}\n</script>\n<p>Text</p>`;

it('passes imports that go one way', () => {
  const run = check({
    'src/base/a.ts': 'export type A = 1;',
    'renderer/ui/B.svelte': component(typeFrom('../../src/base/a')),
  });
  expect(run.status, run.stdout + run.stderr).toBe(0);
});

it('names each kind of fault, even where only a type is imported', () => {
  const { status, stdout } = check({
    'src/loose.ts': typeFrom('./base/x'),
    'src/base/deep/z.ts': typeFrom('../x'),
    'src/base/up.ts': typeFrom('../model/one/a'),
    'src/base/x.ts': typeFrom('./y'),
    'src/base/y.ts': typeFrom('./x'),
    'src/model/one/a.ts': 'export type A = 1;',
    'src/model/one/b.ts': typeFrom('../two/a'),
    'src/model/two/a.ts': 'export interface A {}',
    'src/model/two/b.ts': typeFrom('../one/a'),
    'renderer/screens/play/Play.svelte': component(typeFrom('../map/a')),
    'renderer/screens/map/a.ts': '',
    'renderer/ui/B.svelte': component(typeFrom('../../src/model/one/a')),
  });
  expect(status).toBe(1);
  expect(stdout).toContain('not-on-a-floor: src/loose.ts');
  expect(stdout).toContain('floors: src/base/up.ts');
  expect(stdout).toContain('file-circle: src/base/x.ts');
  expect(stdout).toContain('folder-circle: src/model/one');
  expect(stdout).toContain('imports-parent: src/base/deep/z.ts');
  expect(stdout).toContain('apart: renderer/screens/play/Play.svelte');
  expect(stdout).toContain('ui-knows-no-game: renderer/ui/B.svelte');
  expect(stdout).toMatch(/A is in both \S+one\S+ and \S+two/);
});
