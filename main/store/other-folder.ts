import { readFile, realpath } from 'node:fs/promises';
import { join } from 'node:path';

/** Whether a data folder with this id is at `path`, and is not `home` under another name. */
export async function isAnotherFolder(home: string, path: string, id: string): Promise<boolean> {
  const found = await readFile(join(path, 'folder-id'), 'utf8').catch(() => undefined);
  return found?.trim() === id && (await realpath(path)) !== (await realpath(home));
}
