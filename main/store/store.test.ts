import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, open, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { ID } from '../../src/log/testing/records';
import { expired } from './backups';
import { FolderBusy, openStore } from './store';

let home, store, file;
beforeEach(async () => {
  home = await mkdtemp(join(tmpdir(), 'waylog-store-'));
  file = join(home, 'campaigns', `${ID}.jsonl`);
  store = await openStore(home);
});
afterEach(async () => {
  vi.restoreAllMocks();
  await store.close();
  await rm(home, { recursive: true });
});

const send = (method, path, body?, stamp = 'none') =>
  store.routes.fetch(
    new Request(`app://waylog/${path}`, { method, body, headers: { 'Waylog-Stamp': stamp } }),
  );
const create = async (text) => (await (await send('PUT', `campaigns/${ID}`, text)).json()).stamp;
const append = (text, stamp) => send('POST', `campaigns/${ID}/append`, text, stamp);

describe('a campaign’s file', () => {
  it('takes one of two appends that expect the same last record', async () => {
    const stamp = await create('a\n');
    const replies = await Promise.all([append('b\n', stamp), append('c\n', stamp)]);
    expect(replies.map(({ status }) => status)).toEqual([204, 409]);
    expect(await readFile(file, 'utf8')).toBe('a\nb\n');
  });

  it('is put back as it was when the disk fills part-way through an append', async () => {
    const stamp = await create('a\n');
    const handle = await open(file);
    const prototype = Object.getPrototypeOf(handle);
    await handle.close();
    const { write } = prototype;
    vi.spyOn(prototype, 'write')
      .mockImplementationOnce(function (bytes, from, _, at) {
        return write.call(this, bytes, from, 3, at);
      })
      .mockRejectedValueOnce(Object.assign(new Error(), { code: 'ENOSPC' }));
    expect(await (await append('a long line\n', stamp)).text()).toBe('The disk is full.');
    expect(await readFile(file, 'utf8')).toBe('a\n');
  });

  it('gets back its last line break before an append', async () => {
    await append('b\n', await create('a'));
    expect(await readFile(file, 'utf8')).toBe('a\nb\n');
  });

  it('gives up only the very lines that it ends in', async () => {
    await create('a\nb\n');
    await send('POST', `campaigns/${ID}/withdraw`, 'a\n');
    expect(await readFile(file, 'utf8')).toBe('a\nb\n');
    await send('POST', `campaigns/${ID}/withdraw`, 'b\n');
    expect(await readFile(file, 'utf8')).toBe('a\n');
  });

  it('is set aside byte for byte before it is replaced, and never replaced unseen', async () => {
    const bytes = Buffer.of(0xff, 0x00, 0xfe);
    const stamp = await create(bytes);
    expect((await send('PUT', `campaigns/${ID}`, 'new\n')).status).toBe(409);
    const { aside } = await (await send('PUT', `campaigns/${ID}`, 'new\n', stamp)).json();
    expect(await readFile(join(home, aside))).toEqual(bytes);
  });

  it('is backed up before the first append of the hour', async () => {
    await append('c\n', (await append('b\n', await create('a\n'))).headers.get('Waylog-Stamp'));
    const backups = await (await send('GET', `campaigns/${ID}/backups`)).json();
    expect(backups).toHaveLength(1);
    expect(await (await send('GET', `campaigns/${ID}/backups/${backups[0].at}`)).text()).toBe(
      'a\n',
    );
  });
});

it('keeps the latest ten backups and the last of each of twelve months', () => {
  const days = Array.from({ length: 500 }, (_, i) => Date.UTC(2030, 5, 20 - i));
  const gone = expired(days);
  const monthEnds = Array.from({ length: 11 }, (_, i) => Date.UTC(2030, 5 - i, 0));
  expect(days.filter((at) => !gone.includes(at))).toEqual([...days.slice(0, 10), ...monthEnds]);
});

it.each(['..%2Foutside', '..%5Coutside', '..%2Foutside.jsonl', `${ID}%00`])(
  'lets no id or name like %s leave its folder',
  async (id) => {
    await writeFile(join(home, 'outside.jsonl'), 'private');
    for (const [method, path] of [
      ['GET', `campaigns/${id}`],
      ['PUT', `campaigns/${id}`],
      ['POST', `campaigns/${id}/backups`],
      ['POST', `campaigns/${id}/set-aside`],
      ['GET', `strays/${id}`],
      ['POST', `strays/${id}/set-aside`],
    ]) {
      expect((await send(method, path)).status).toBe(400);
    }
    expect((await readdir(home)).sort()).toEqual(['folder-id', 'outside.jsonl']);
  },
);

it('names the process that holds the folder, and takes it as soon as that is killed', async () => {
  await store.close();
  const script = `import(process.argv[1]).then((m) => m.lockFolder(process.argv[2]))
    .then(() => { console.log('locked'); process.stdin.resume(); })`;
  const lock = new URL('./lock.ts', import.meta.url).href;
  const holder = spawn(process.execPath, ['--import', 'tsx', '-e', script, lock, home]);
  try {
    await once(holder.stdout, 'data');
    const refusal = await openStore(home).catch((error) => error);
    expect(refusal).toBeInstanceOf(FolderBusy);
    expect(refusal.message).toContain(`process ${holder.pid}`);
  } finally {
    holder.kill('SIGKILL');
  }
  await once(holder, 'exit');
  store = await openStore(home);
  expect((await (await send('GET', 'folder')).json()).path).toBe(home);
});
