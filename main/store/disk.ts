import { createHash } from 'node:crypto';
import {
  mkdir,
  open,
  readdir,
  readFile,
  rename,
  rm,
  stat,
  writeFile,
  type FileHandle,
} from 'node:fs/promises';
import { dirname } from 'node:path';
import pRetry from 'p-retry';
import { NO_FILE } from '../../src/log/copies/folder';
import { checkFileSize } from '../../src/log/format/file';

/** Enough to hold a head, which every campaign file ends in. */
const TAIL_BYTES = 256;
const NEWLINE = 0x0a;

export const UNFINISHED = '.part';

/** For `.catch`: a missing file gives `value`, and any other failure stands. */
export function ifMissing<T>(value: T): (error: NodeJS.ErrnoException) => T {
  return (error) => {
    if (error.code === 'ENOENT') return value;
    throw error;
  };
}

/** Windows says EPERM or EACCES, too, while a virus scanner or a sync tool has a file open. */
function isBusy({ code }: NodeJS.ErrnoException): boolean {
  return (
    code === 'EBUSY' || (process.platform === 'win32' && ['EPERM', 'EACCES'].includes(`${code}`))
  );
}

/** Tries for about five seconds while another program has the file. */
function whenFree<T>(use: () => Promise<T>): Promise<T> {
  return pRetry(use, { retries: 9, minTimeout: 10, shouldRetry: ({ error }) => isBusy(error) });
}

export function moveFile(from: string, to: string): Promise<void> {
  return whenFree(() => rename(from, to));
}

/** Removes a file or a whole folder, if it is there. */
export function remove(path: string): Promise<void> {
  return whenFree(() => rm(path, { recursive: true, force: true }));
}

export async function filesIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(ifMissing([]));
  return entries.filter((entry) => !entry.isDirectory()).map(({ name }) => name);
}

/** A campaign file's bytes. One past the limit is refused unread. */
export async function contentsOf(path: string): Promise<Buffer<ArrayBuffer>> {
  checkFileSize((await stat(path)).size);
  return whenFree(() => readFile(path));
}

async function withFile<T>(
  path: string,
  flags: string,
  use: (file: FileHandle) => Promise<T>,
): Promise<T> {
  const file = await whenFree(() => open(path, flags));
  try {
    return await use(file);
  } finally {
    await file.close();
  }
}

async function tail(file: FileHandle, size: number, most: number): Promise<Buffer> {
  const length = Math.min(size, most);
  return (await file.read(Buffer.alloc(length), 0, length, size - length)).buffer;
}

/** Stands for a file's length, last record and times of change, without reading the rest. */
export function stampOf(path: string): Promise<string> {
  return withFile(path, 'r', async (file) => {
    const { size, mtimeMs, ctimeMs } = await file.stat();
    return createHash('sha256')
      .update(`${size} ${mtimeMs} ${ctimeMs} `)
      .update(await tail(file, size, TAIL_BYTES))
      .digest('hex');
  }).catch(ifMissing(NO_FILE));
}

/** After a crash the path holds all of the old bytes or all of the new. */
export async function writeWhole(path: string, bytes: Uint8Array | string): Promise<void> {
  const part = path + UNFINISHED;
  await mkdir(dirname(path), { recursive: true });
  try {
    await whenFree(() => writeFile(part, bytes, { flush: true }));
    await moveFile(part, path);
  } finally {
    await remove(part);
  }
  // The new name lasts only once its folder is synced, which some systems do not offer.
  await withFile(dirname(path), 'r', (folder) => folder.sync()).catch(() => {});
}

/** Resolves once the lines are on the disk. A write that fails part-way is taken back. */
export function appendLines(path: string, lines: Buffer): Promise<void> {
  return withFile(path, 'r+', async (file) => {
    const { size } = await file.stat();
    checkFileSize(size + lines.length);
    // An editor may have saved the file without its last line break.
    const [last] = await tail(file, size, 1);
    const bytes = last === NEWLINE ? lines : Buffer.concat([Buffer.of(NEWLINE), lines]);
    try {
      for (let done = 0; done < bytes.length;) {
        done += (await file.write(bytes, done, bytes.length - done, size + done)).bytesWritten;
      }
      await file.datasync();
    } catch (error) {
      await file.truncate(size);
      throw error;
    }
  });
}

/** Takes lines off the end of a file, only if it ends in exactly those. */
export function withdrawLines(path: string, lines: Buffer): Promise<void> {
  return withFile(path, 'r+', async (file) => {
    const { size } = await file.stat();
    if (!lines.equals(await tail(file, size, lines.length))) return;
    await file.truncate(size - lines.length);
    await file.datasync();
  }).catch(ifMissing(undefined));
}
