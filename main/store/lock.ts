import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { realpath, rm } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export class FolderBusy extends Error {
  override readonly name = 'FolderBusy';

  constructor(home: string, holder: string) {
    super(`${holder} is using ${home}. Use that one, or close it first.`);
  }
}

/**
 * The lock is a local socket named after the folder. The system frees it however the process ends,
 * so there is no stale lock to wait out, and a sync folder cannot carry it to another computer.
 */
export async function lockFolder(home: string): Promise<() => Promise<void>> {
  const address = lockAddress(await realpath(home));
  const server = createServer((socket) => {
    socket.on('error', () => socket.destroy());
    socket.end(String(process.pid), () => socket.destroy());
  }).unref();
  for (let tries = 1; ; tries++) {
    try {
      await once(server.listen(address), 'listening');
      return () => new Promise((resolve) => server.close(() => resolve()));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE' || tries === 3) throw error;
    }
    const holder = await askHolder(address);
    if (holder) throw new FolderBusy(home, holder);
    if (address.startsWith('/')) await rm(address, { force: true });
  }
}

function lockAddress(folder: string): string {
  const name = `waylog-${createHash('sha256').update(folder).digest('hex').slice(0, 24)}`;
  if (process.platform === 'win32') return `\\\\.\\pipe\\${name}`;
  return process.platform === 'linux' ? `\0${name}` : join(tmpdir(), name);
}

/** Who answers at the address, or nothing if its holder has died. */
async function askHolder(address: string): Promise<string | undefined> {
  const socket = connect(address);
  try {
    const [pid] = await once(socket, 'data', { signal: AbortSignal.timeout(2_000) });
    return `Another Waylog (process ${Number(pid)})`;
  } catch (error) {
    return (error as Error).name === 'AbortError' ? 'Another Waylog' : undefined;
  } finally {
    socket.destroy();
  }
}
