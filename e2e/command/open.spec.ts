import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { WINDOW_LOADED } from '../../main/electron/loaded';
import { root } from '../../scripts/project.js';
import { BUILT_COMMAND } from '../fixtures/host';
import { QUIETLY, test } from './scratch';

const WAYLOG = [process.execPath, BUILT_COMMAND, ...QUIETLY];

function run(args: string[], env: NodeJS.ProcessEnv) {
  const options = { env: { ...process.env, ...env }, encoding: 'utf8', timeout: 60_000 } as const;
  return spawnSync(process.execPath, [BUILT_COMMAND, ...args], options);
}

test('a second launch says why it waits, and starts when the first stops', async ({ launch }) => {
  const first = launch([...WAYLOG, '--browser']);
  await first.address;
  const second = launch([...WAYLOG, '--browser']);
  await expect.poll(second.stderr).toMatch(new RegExp(`${first.pid}.*\nWaiting`));
  expect(await first.stop('SIGINT')).toBe(0);
  expect(await second.address).toContain('127.0.0.1');
});

test('bad arguments and an unusable data folder each get a plain message', ({ scratch }) => {
  const file = join(scratch, 'a-file');
  writeFileSync(file, '');
  for (const [args, message] of [
    [['--port', '80x'], 'A port is a whole number'],
    [['jurnal'], "unknown command 'jurnal'"],
    [['--browser', ...QUIETLY], `Waylog cannot keep campaigns in ${file}`],
  ] as const) {
    const { status, stdout, stderr } = run([...args], { WAYLOG_HOME: file });
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toContain(message);
    expect(stderr).not.toContain('    at ');
  }
});

test.describe("with a shell script standing in for Electron's binary", () => {
  test.skip(process.platform !== 'linux', 'The stand-in has the name of the Linux binary.');

  function standIn(scratch: string, script: string) {
    writeFileSync(join(scratch, 'electron'), `#!/bin/sh\n${script}`, { mode: 0o755 });
    return { ELECTRON_OVERRIDE_DIST_PATH: scratch, WAYLOG_HOME: join(scratch, 'data') };
  }

  test('an early crash is one line, then browser mode', async ({ scratch, launch, request }) => {
    const script = `echo "$@" >> "$0.calls"; printf 'FATAL: no sandbox helper\\nmore\\n' >&2; exit 1`;
    const host = launch(WAYLOG, standIn(scratch, script));
    expect(await (await request.get(await host.address)).text()).toContain('<title>Waylog');
    expect(host.stderr()).toBe(
      'Electron stopped before its window loaded (FATAL: no sandbox helper), so Waylog is starting in browser mode.\n',
    );
    // One try, with no flag: the sandbox is never turned off to get round a failure.
    expect(readFileSync(join(scratch, 'electron.calls'), 'utf8')).toBe(`${root}\n`);
  });

  for (const code of [0, 3]) {
    test(`a window that loaded and exits with ${code} ends the command`, ({ scratch }) => {
      const { status, stdout } = run(
        QUIETLY,
        standIn(scratch, `echo '${WINDOW_LOADED}'; exit ${code}`),
      );
      expect([status, stdout]).toEqual([code, `${WINDOW_LOADED}\n`]);
    });
  }
});
