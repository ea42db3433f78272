import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { moveFile, remove, UNFINISHED } from '../store/disk';
import { FolderBusy, lockFolder } from '../store/lock';

/** Where release 1 kept the profile, inside the data folder. */
const FORMER = '.window';

/**
 * Outside the data folder, so that no one loss takes both copies. It goes by the folder's path,
 * which outlasts the folder, and each folder has its own because the one-instance lock is in it.
 */
function profilePath(home: string, appData: string): string {
  const name = createHash('sha256').update(home).digest('hex').slice(0, 16);
  return resolve(process.env.WAYLOG_PROFILE || join(appData, 'Waylog', 'profiles', name));
}

/** Under the folder's lock, since release 1 may be running on the profile. */
async function bringAlong(home: string, profile: string): Promise<void> {
  const unlock = await lockFolder(home);
  const part = profile + UNFINISHED;
  try {
    await remove(part);
    // Chromium's lock would name a process that is gone, or another computer.
    const filter = (path: string): boolean => !basename(path).startsWith('Singleton');
    await cp(join(home, FORMER), part, { recursive: true, dereference: true, filter });
    await moveFile(part, profile);
    await remove(join(home, FORMER));
  } finally {
    await remove(part).finally(unlock);
  }
}

/** The folder for Electron's profile. One that cannot be moved yet is used where it is. */
export async function prepareProfile(home: string, appData: string): Promise<string> {
  const profile = profilePath(home, appData);
  const former = join(home, FORMER);
  const unmoved = (): boolean => !existsSync(profile) && existsSync(former);
  if (unmoved()) {
    await bringAlong(home, profile).catch((error: Error) => {
      if (error instanceof FolderBusy) return;
      console.log(`Waylog could not finish moving ${former} to ${profile} (${error.message}).`);
    });
  }
  if (unmoved()) return former;
  await mkdir(profile, { recursive: true });
  return profile;
}
