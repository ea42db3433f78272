import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { SizedFile, Space } from '../../src/log/copies/folder';
import { filesIn, ifMissing, remove } from './disk';
import { backupsPath, campaignPath, campaignStems, isId, setAsidePath } from './folder';
import { PICTURES } from './pictures';

export async function sizeOf(path: string): Promise<number> {
  return (await stat(path).catch(ifMissing(undefined)))?.size ?? 0;
}

async function sizedFiles(folder: string): Promise<SizedFile[]> {
  const names = (await filesIn(folder)).filter((name) => !name.startsWith('.')).sort();
  return Promise.all(
    names.map(async (name) => ({ name, bytes: await sizeOf(join(folder, name)) })),
  );
}

async function bytesIn(folder: string): Promise<number> {
  return (await sizedFiles(folder)).reduce((sum, { bytes }) => sum + bytes, 0);
}

export async function measureSpace(home: string): Promise<Space> {
  const backedUp = await readdir(join(home, 'backups')).catch(ifMissing([]));
  const ids = new Set([...(await campaignStems(home)), ...backedUp].filter(isId));
  const campaigns = [...ids].map(async (id) => ({
    id,
    file: await sizeOf(campaignPath(home, id)),
    backups: await bytesIn(backupsPath(home, id)),
    pictures: await bytesIn(join(backupsPath(home, id), PICTURES)),
  }));
  return {
    campaigns: await Promise.all(campaigns),
    setAside: await sizedFiles(setAsidePath(home)),
  };
}

/** Only the files that the DM was asked about: another may have been set aside since. */
export async function emptySetAside(home: string, names: readonly string[]): Promise<void> {
  for (const name of await filesIn(setAsidePath(home))) {
    if (names.includes(name)) await remove(join(setAsidePath(home), name));
  }
}
