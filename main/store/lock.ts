import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFile, realpath, rm } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

type Unlock = () => Promise<void>;

/** The size of Linux's `sun_path`. */
const ADDRESS_BYTES = 108;

export class FolderBusy extends Error {
  override readonly name = 'FolderBusy';

  constructor(
    home: string,
    readonly pid?: number,
  ) {
    const holder = pid ? `Another Waylog (process ${pid})` : 'Another Waylog';
    super(`${holder} is using ${home}. Use that one, or close it first.`);
  }
}

/**
 * The lock is a local socket named after the folder. The system frees it however the process ends,
 * so there is no stale lock to wait out, and a sync folder cannot carry it to another computer.
 */
export async function lockFolder(home: string): Promise<Unlock> {
  const path = await realpath(home);
  const name = `waylog-${createHash('sha256').update(path).digest('hex').slice(0, 24)}`;
  if (process.platform === 'linux') return holdAbstract(home, name);
  return hold(home, process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : join(tmpdir(), name));
}

/**
 * Node 20 pads an abstract name with zeros and later ones do not, so only a name of full length is
 * the same on both. Release 1 left the padding to Node, so the bare name is held too.
 */
async function holdAbstract(home: string, name: string): Promise<Unlock> {
  const unlock = await hold(home, `\0${name}`.padEnd(ADDRESS_BYTES, '\0'));
  try {
    const unlockBare = await holdBare(home, name);
    return async () => {
      await unlockBare?.();
      await unlock();
    };
  } catch (error) {
    await unlock();
    throw error;
  }
}

async function holdBare(home: string, name: string): Promise<Unlock | undefined> {
  try {
    return await hold(home, `\0${name}`);
  } catch (error) {
    if (!(error instanceof FolderBusy) || error.pid !== process.pid) throw error;
  }
  // This Node padded the name and met itself. It cannot hold the bare one, only see who does.
  const sockets = await readFile('/proc/net/unix', 'latin1').catch(() => '');
  if (sockets.includes(` @${name}\n`)) throw new FolderBusy(home);
  return undefined;
}

async function hold(home: string, address: string): Promise<Unlock> {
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
    await refuseIfHeld(home, address);
    if (address.startsWith('/')) await rm(address, { force: true });
  }
}

/** Resolves only if the address's holder has died. Any other failure to reach it stands. */
async function refuseIfHeld(home: string, address: string): Promise<void> {
  const socket = connect(address);
  try {
    const [pid] = await once(socket, 'data', { signal: AbortSignal.timeout(2_000) });
    throw new FolderBusy(home, Number(pid));
  } catch (error) {
    const { name, code = '' } = error as NodeJS.ErrnoException;
    if (name === 'AbortError') throw new FolderBusy(home);
    if (!['ECONNREFUSED', 'ECONNRESET', 'ENOENT'].includes(code)) throw error;
  } finally {
    socket.destroy();
  }
}
