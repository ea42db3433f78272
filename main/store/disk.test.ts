import { mkdtemp, open, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { appendLines, remove, writeWhole } from './disk';

vi.mock('node:fs/promises', { spy: true });

let folder, file;
beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'waylog-disk-'));
  file = join(folder, 'file');
  await writeFile(file, 'old\n');
  vi.clearAllMocks();
});
afterEach(async () => {
  vi.restoreAllMocks();
  await rm(folder, { recursive: true });
});

const failure = (code) => Object.assign(new Error(code), { code });
const runOn = (platform) => vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);

it.each(['EPERM', 'EACCES', 'EBUSY'])('waits out %s on Windows', async (code) => {
  runOn('win32');
  for (const call of [rename, rename, open]) call.mockRejectedValueOnce(failure(code));
  await appendLines(file, Buffer.from('more\n'));
  expect(await readFile(file, 'utf8')).toBe('old\nmore\n');
  await writeWhole(file, 'new\n');
  expect(await readFile(file, 'utf8')).toBe('new\n');
  rm.mockRejectedValueOnce(failure(code));
  await remove(file);
  await expect(readFile(file)).rejects.toMatchObject({ code: 'ENOENT' });
});

it('does not wait for a refusal that will not pass, and leaves the file as it was', async () => {
  runOn('linux');
  rename.mockRejectedValueOnce(failure('EACCES'));
  await expect(writeWhole(file, 'new\n')).rejects.toMatchObject({ code: 'EACCES' });
  expect(rename).toHaveBeenCalledOnce();
  expect(await readFile(file, 'utf8')).toBe('old\n');
});
