import { exec } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdir, readFile, realpath, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { readJson, root } from '../../scripts/project.js';
import { BUILT_COMMAND } from '../fixtures/host';
import { openChromium } from '../fixtures/windows';
import { QUIETLY, test } from './scratch';

const INSTALL = 'npm install --prefer-offline --no-audit --no-fund';
const UNTRACKED = ['.git', 'node_modules', 'out', 'dist', 'test-results'];

async function shell(cwd: string, command: string) {
  return (await promisify(exec)(command, { cwd })).stdout;
}

/** Each installs Waylog somewhere in `scratch`, and gives the path of its command. */
const ways = {
  async 'a packed tarball, globally'(scratch: string) {
    const tarball = (await shell(scratch, `npm pack --silent "${root}"`)).trim();
    await shell(scratch, `${INSTALL} --global --prefix prefix ./${tarball}`);
    return join(scratch, 'prefix', 'bin', 'waylog');
  },
  async 'a git URL'(scratch: string) {
    const [repository, user] = [join(scratch, 'repository'), join(scratch, 'user')];
    const filter = (path: string) => !UNTRACKED.includes(relative(root, path));
    await cp(root, repository, { recursive: true, filter });
    const git = 'git -c user.name=test -c user.email=test@localhost -c commit.gpgsign=false';
    await shell(repository, `git init -q && git add -A && ${git} commit -qm Waylog`);
    await mkdir(user);
    await writeFile(join(user, 'package.json'), '{}');
    await shell(user, `${INSTALL} git+${pathToFileURL(repository)}`);
    return join(user, 'node_modules', '.bin', 'waylog');
  },
};

test.skip(process.platform === 'win32', 'npm lays commands out differently on Windows.');
test.setTimeout(600_000);

for (const [way, install] of Object.entries(ways)) {
  test(`installs from ${way}`, async ({ scratch, launch }) => {
    const waylog = await install(scratch);
    const { version } = readJson(join(root, 'package.json'));
    expect(await shell(scratch, `"${waylog}" --version`)).toBe(`${version}\n`);
    const help = await shell(scratch, `"${waylog}" --help`);
    expect(help).toBe(await shell(scratch, `node "${BUILT_COMMAND}" --help`));
    for (const [, name] of help.matchAll(/^ {2}(?!help)(\w+) /gm)) {
      expect(await shell(scratch, `"${waylog}" ${name} --help`)).toContain(`Usage: waylog ${name}`);
    }

    const installed = createRequire(await realpath(waylog));
    expect(installed.resolve('electron')).toContain(scratch);
    const shipped = (path: string) => readFile(installed.resolve(`../../${path}`), 'utf8');
    expect(await shipped('NOTICE')).toContain('SRD 5.2.1');
    expect(await shipped('out/main/THIRD-PARTY-LICENCES.md')).toContain('hono');
    expect(await shipped('out/renderer/THIRD-PARTY-LICENCES.md')).toContain(
      'SIL Open Font License',
    );

    // A download site with nothing on it, so that Electron's binary cannot be had on any machine.
    const mirror = createServer((_request, response) => response.writeHead(404).end()).unref();
    await once(mirror.listen(0, '127.0.0.1'), 'listening');
    const host = launch([waylog, ...QUIETLY], {
      ELECTRON_MIRROR: `http://127.0.0.1:${(mirror.address() as AddressInfo).port}/`,
      electron_config_cache: join(scratch, 'cache'),
    });
    const window = await openChromium(join(scratch, 'profile'), {});
    try {
      await window.page.goto(await host.address);
      await expect(window.page.getByRole('heading').first()).toBeVisible();
      expect(host.stderr()).toContain(
        'could not be downloaded, so Waylog is starting in browser mode.',
      );
    } finally {
      await window.close();
      mirror.close();
    }
  });
}
