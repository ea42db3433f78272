import { mkdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Hono } from 'hono';
import { createQueue } from '../../src/base/queue';
import { hourlyBackups } from './backups';
import { prepareFolder } from './folder';
import { lockFolder } from './lock';
import { storeRoutes } from './routes';

export { FolderBusy } from './lock';

export interface Store {
  routes: Hono;
  /** Lets writes under way finish, then frees the folder. */
  close(): Promise<void>;
}

/** Takes the data folder for this process alone, or rejects with `FolderBusy`. */
export async function openStore(home: string): Promise<Store> {
  await mkdir(home, { recursive: true });
  const unlock = await lockFolder(home);
  try {
    const enqueue = createQueue();
    const hourly = hourlyBackups();
    const routes = storeRoutes(resolve(home), await prepareFolder(home), enqueue, hourly);
    return { routes, close: () => enqueue(() => hourly.idle().then(unlock)) };
  } catch (error) {
    await unlock();
    throw error;
  }
}
