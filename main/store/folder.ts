import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { refuse } from '../../src/base/refusal';
import { CAMPAIGN_EXTENSION, NO_FILE, type Folder } from '../../src/log/copies/folder';
import { timeName } from './backups';
import { filesIn, ifMissing, remove, stampOf, UNFINISHED, writeWhole } from './disk';

export const isId = (text: string): boolean => z.uuid().safeParse(text).success;

/** Every path is made from an id that has passed here, so none leaves the data folder. */
function checkedId(id: string): string {
  return isId(id) ? id : refuse('That is not the id of a campaign.');
}

export function campaignPath(home: string, id: string): string {
  return join(home, 'campaigns', checkedId(id) + CAMPAIGN_EXTENSION);
}

export function backupsPath(home: string, id: string): string {
  return join(home, 'backups', checkedId(id));
}

const EMPTIED = '.emptied';

/** Beside the campaign's file, so that it travels wherever that does. */
export function markerPath(home: string, id: string): string {
  return join(home, 'campaigns', checkedId(id) + EMPTIED);
}

export async function emptiedIds(home: string): Promise<string[]> {
  return (await filesIn(join(home, 'campaigns')))
    .filter((name) => name.endsWith(EMPTIED))
    .map((name) => basename(name, EMPTIED))
    .filter(isId);
}

export const setAsidePath = (home: string): string => join(home, 'set-aside');

export async function campaignStems(home: string): Promise<string[]> {
  return (await filesIn(join(home, 'campaigns')))
    .filter((name) => name.endsWith(CAMPAIGN_EXTENSION) && !name.startsWith('.'))
    .map((name) => basename(name, CAMPAIGN_EXTENSION));
}

/** A stray is found in the folder's listing, never by joining on a name from outside. */
export async function strayPath(home: string, name: string): Promise<string> {
  const stem = (await campaignStems(home)).find((stem) => stem + CAMPAIGN_EXTENSION === name);
  if (stem === undefined || isId(stem)) refuse('There is no such file.');
  return join(home, 'campaigns', stem + CAMPAIGN_EXTENSION);
}

/** Gives the folder its id if it has none, and clears what a killed write left behind. */
export async function prepareFolder(home: string): Promise<string> {
  for (const name of await filesIn(join(home, 'campaigns'))) {
    if ([CAMPAIGN_EXTENSION, EMPTIED].some((end) => name.endsWith(end + UNFINISHED)))
      await remove(join(home, 'campaigns', name));
  }
  const path = join(home, 'folder-id');
  const found = (await readFile(path, 'utf8').catch(ifMissing(''))).trim();
  if (isId(found)) return found;
  const id = randomUUID();
  await writeWhole(path, `${id}\n`);
  return id;
}

export async function describeFolder(home: string, id: string): Promise<Folder> {
  const folder: Folder = {
    path: home,
    id,
    stamps: {},
    strays: [],
    emptied: await emptiedIds(home),
  };
  for (const stem of await campaignStems(home)) {
    if (!isId(stem)) folder.strays.push(stem + CAMPAIGN_EXTENSION);
    // One file that cannot be read must not hide the rest; opening it will say why.
    else folder.stamps[stem] = await stampOf(campaignPath(home, stem)).catch(() => NO_FILE);
  }
  return folder;
}

/** Keeps bytes under a name that nothing else has, and says where, from the data folder. */
export async function setAside(home: string, original: string, bytes: Uint8Array): Promise<string> {
  const taken = await filesIn(setAsidePath(home));
  const stem = basename(original, CAMPAIGN_EXTENSION).slice(0, 50);
  for (let at = Date.now(); ; at++) {
    const name = `${timeName(at)} ${stem}${CAMPAIGN_EXTENSION}`;
    if (taken.includes(name)) continue;
    await writeWhole(join(setAsidePath(home), name), bytes);
    return join('set-aside', name);
  }
}
