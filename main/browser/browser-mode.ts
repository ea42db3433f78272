import { setTimeout as pause } from 'node:timers/promises';
import open from 'open';
import { openHost } from '../host/host';
import { serve } from './serve';

/** Fixed, because the port is part of the origin under which a browser keeps its copy. */
export const DEFAULT_PORT = 7591;

const RETRY_MS = 500;

export interface BrowserOptions {
  port: number;
  open: boolean;
}

/** Serves the app until the process is told to stop. */
export async function runBrowserMode(home: string, options: BrowserOptions): Promise<void> {
  let told = false;
  const host = await openHost(home, async (reason) => {
    if (!told) console.error(`${reason}\nWaiting for it to close. Ctrl+C stops waiting.`);
    told = true;
    await pause(RETRY_MS);
  });
  try {
    const served = await serve(host.handle, options.port);
    const stopped = new Promise((resolve) => {
      for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
    });
    console.log(`Waylog is ready at ${served.address}`);
    console.log(`Campaigns are kept in ${home}. Ctrl+C stops Waylog.`);
    if (options.open) {
      const shrug = (): void => console.error('No browser could be opened: use the address above.');
      open(served.address).then((opener) => opener.on('error', shrug), shrug);
    }
    await stopped;
    await served.close();
  } finally {
    await host.close();
  }
}
