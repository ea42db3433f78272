import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base } from '@playwright/test';
import { type HostProcess, spawnHost } from '../fixtures/host';

interface Fixtures {
  scratch: string;
  /** Starts a `waylog` in the scratch folder, with its data there too, and stops it afterwards. */
  launch(command: string[], env?: NodeJS.ProcessEnv): HostProcess;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  scratch: async ({}, use) => {
    const folder = await realpath(await mkdtemp(join(tmpdir(), 'waylog-command-')));
    await use(folder);
    await rm(folder, { recursive: true, force: true });
  },
  launch: async ({ scratch }, use) => {
    const hosts: HostProcess[] = [];
    await use((command, env) => {
      const host = spawnHost(command, { WAYLOG_HOME: join(scratch, 'data'), ...env }, scratch);
      hosts.push(host);
      return host;
    });
    await Promise.all(hosts.map((host) => host.stop()));
  },
});

export const QUIETLY = ['--no-open', '--port', '0'];
