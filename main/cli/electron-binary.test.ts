import { copyFile, mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { findBinary } from './electron-binary';

// Electron's real entry point, with a stand-in for the installer that it starts.
let project, installer;
beforeEach(async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', undefined);
  project = await realpath(await mkdtemp(join(tmpdir(), 'waylog-binary-')));
  const folder = join(project, 'node_modules', 'electron');
  installer = join(folder, 'install.js');
  await mkdir(folder, { recursive: true });
  await copyFile(createRequire(import.meta.url).resolve('electron'), join(folder, 'index.js'));
});
afterEach(async () => {
  vi.unstubAllEnvs();
  await rm(project, { recursive: true });
});

async function faultAfter(complaint) {
  await writeFile(installer, `console.error(${JSON.stringify(complaint)}); process.exit(1)`);
  return (await findBinary(project)).fault;
}

it.each([
  "Error: EACCES: permission denied, mkdir '/usr/lib/node_modules/electron/dist'",
  'Error: Permission denied (os error 13)',
])('names the cause and the remedy after %s', async (line) => {
  const fault = await faultAfter(`${line}\n    at somewhere`);
  expect(fault).toContain(line);
  expect(fault).toContain(`"${process.execPath}" "${installer}" once`);
  expect(fault).not.toMatch(/\n|downloaded/);
});

it('gives the cause of a failed download', async () => {
  expect(await faultAfter('TypeError: fetch failed\n    at somewhere')).toBe(
    "The installer stopped (TypeError: fetch failed). Electron's binary is not installed and could not be downloaded",
  );
});
