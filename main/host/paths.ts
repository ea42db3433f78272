import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** This file is two folders below package.json both as source and once bundled into out/main. */
export const packageFolder = fileURLToPath(new URL('../..', import.meta.url));

export const pagesFolder = join(packageFolder, 'out', 'renderer');

/** In plain sight, and outside Documents, which a sync service often takes over unasked. */
export function dataFolder(): string {
  return resolve(process.env.WAYLOG_HOME || join(homedir(), 'Waylog'));
}
