import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { openHost } from '../host/host';
import { FolderBusy, lockFolder } from './lock';

let home, name;
beforeEach(async () => {
  home = await realpath(await mkdtemp(join(tmpdir(), 'waylog-lock-')));
  name = `\0waylog-${createHash('sha256').update(home).digest('hex').slice(0, 24)}`;
});
afterEach(async () => {
  vi.restoreAllMocks();
  await rm(home, { recursive: true });
});

describe.runIf(process.platform === 'linux')('on Linux', () => {
  it('asks for a name of full length, which no Node pads, and then for release 1’s', async () => {
    const listen = vi.spyOn(Server.prototype, 'listen');
    await (
      await lockFolder(home)
    )();
    expect(listen.mock.calls).toEqual([[name.padEnd(108, '\0')], [name]]);
  });

  it('is refused while release 1 holds the folder, and keeps no part of the lock', async () => {
    const script = `require('net').createServer((socket) => socket.end(String(process.pid)))
      .listen('\\0' + process.argv[1], () => console.log('locked'))`;
    const holder = spawn(process.execPath, ['-e', script, name.slice(1)]);
    try {
      await once(holder.stdout, 'data');
      await expect(lockFolder(home)).rejects.toMatchObject({ pid: holder.pid });
    } finally {
      holder.kill('SIGKILL');
    }
    await once(holder, 'exit');
    await (
      await lockFolder(home)
    )();
  });
});

it('refuses a second lock in the same process', async () => {
  const unlock = await lockFolder(home);
  await expect(lockFolder(home)).rejects.toBeInstanceOf(FolderBusy);
  await unlock();
});

it('gives the cause when the lock fails, and never calls that another Waylog', async () => {
  vi.spyOn(Server.prototype, 'listen').mockImplementation(() => {
    throw Object.assign(new Error('listen EACCES'), { code: 'EACCES', syscall: 'listen' });
  });
  const whenBusy = vi.fn();
  await expect(openHost(home, whenBusy)).rejects.toThrow('listen EACCES');
  expect(whenBusy).not.toHaveBeenCalled();
});
