import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, mkdtemp, open, readdir, readFile, rm, writeFile } from 'node:fs/promises';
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

describe('backups', () => {
  const backups = () => join(home, 'backups', ID);
  const backUp = () => send('POST', `campaigns/${ID}/backups`);
  const list = async () => (await send('GET', `campaigns/${ID}/backups`)).json();
  const read = async ({ at }) => (await send('GET', `campaigns/${ID}/backups/${at}`)).text();
  function picture(seed) {
    const bytes = Buffer.alloc(30_000, seed);
    const hash = createHash('sha256').update(bytes).digest('hex');
    const data = bytes.toString('base64');
    const line = JSON.stringify({ kind: 'image', hash, mime: 'image/png', data, later: 'é' });
    return { line, name: `${hash}.png`, path: join(backups(), 'pictures', `${hash}.png`) };
  }

  it('say why the hour’s failed, let play go on, and try again a little later', async () => {
    let stamp = await create('a\n');
    async function faultOfAppend() {
      const { headers } = await append('b\n', stamp);
      stamp = headers.get('Waylog-Stamp');
      return headers.get('Waylog-Backup-Fault');
    }
    await writeFile(join(home, 'backups'), '');
    expect(await faultOfAppend()).toContain('ENOTDIR');
    await rm(join(home, 'backups'));
    expect([await faultOfAppend(), await list()]).toEqual([null, []]);
    vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 300_001);
    expect(await faultOfAppend()).toBeNull();
    expect(await read((await list())[0])).toBe('a\nb\nb\n');
  });

  it('of a large file are of how it stood before the action, and a failure is told at the next', async () => {
    const text = 'a\n'.repeat(600_000);
    let stamp = await create(text);
    async function faultOfAppend() {
      const { headers } = await append('b\n', stamp);
      stamp = headers.get('Waylog-Stamp');
      return headers.get('Waylog-Backup-Fault');
    }
    await faultOfAppend();
    await faultOfAppend();
    const made = await list();
    expect([made.length, (await read(made[0])) === text]).toEqual([1, true]);

    await rm(join(home, 'backups'), { recursive: true });
    await writeFile(join(home, 'backups'), '');
    expect(await faultOfAppend()).toBeNull();
    await send('GET', `campaigns/${ID}`);
    expect(await faultOfAppend()).toContain('ENOTDIR');
  });

  it('keep a picture once, and give each backup back byte for byte', async () => {
    const [one, two] = [picture(1), picture(2)];
    const text = `ä\n${one.line}\r\nb\n${two.line}`;
    await create(text);
    for (let i = 0; i < 3; i++) await backUp();
    const made = await list();
    expect(await Promise.all(made.map(read))).toEqual([text, text, text]);
    const { campaigns } = await (await send('GET', 'space')).json();
    const file = Buffer.byteLength(text);
    expect(campaigns).toEqual([{ id: ID, file, backups: 3 * (file - 80_000), pictures: 60_000 }]);
  });

  it('keep a damaged image record as it is', async () => {
    const { line } = picture(1);
    const text = `${line.replace('AQEB', 'AAAA')}\n${line.slice(0, -9)}\n`;
    await create(text);
    await backUp();
    expect(await read((await list())[0])).toBe(text);
  });

  it('never give a spoilt picture, and mend it at the next backup', async () => {
    const { line, path } = picture(1);
    await create(line);
    await backUp();
    await writeFile(path, 'spoilt');
    const [first] = await list();
    expect(JSON.parse(await read(first)).data).toBe('');
    await backUp();
    expect(await read(first)).toBe(line);
  });

  it('drop a picture with the last backup that names it', async () => {
    const [one, two] = [picture(1), picture(2)];
    vi.spyOn(Date, 'now').mockReturnValue(Date.UTC(2030, 5, 20));
    await create(one.line);
    await backUp();
    await writeFile(file, two.line);
    for (let i = 0; i < 9; i++) await backUp();
    expect(await readdir(join(backups(), 'pictures'))).toHaveLength(2);
    await backUp();
    expect(await readdir(join(backups(), 'pictures'))).toEqual([two.name]);
  });

  it('still list and give one that holds its pictures, as release 1 made them', async () => {
    const { line } = picture(1);
    await mkdir(backups(), { recursive: true });
    await writeFile(join(backups(), '2026-03-14T19-05-00.000Z.jsonl'), line);
    expect(await Promise.all((await list()).map(read))).toEqual([line]);
  });
});

describe('emptying', () => {
  it('leaves only a marker of a campaign, which no write gets past', async () => {
    const stamp = (await append('b\n', await create('a\n'))).headers.get('Waylog-Stamp');
    await send('POST', `campaigns/${ID}/empty`, '', stamp);
    expect((await send('PUT', `campaigns/${ID}`, 'a\n')).status).toBe(400);
    expect(await (await send('GET', 'space')).json()).toEqual({ campaigns: [], setAside: [] });
    expect(await (await send('GET', 'folder')).json()).toMatchObject({ emptied: [ID], strays: [] });
  });

  it('sets aside a campaign’s file that has changed unseen', async () => {
    const stamp = await create('a\n');
    await writeFile(file, 'a\nlater\n');
    const { aside } = await (await send('POST', `campaigns/${ID}/empty`, '', stamp)).json();
    expect(await readFile(join(home, aside), 'utf8')).toBe('a\nlater\n');
  });

  it('takes only the set-aside files that were named, and nothing outside their folder', async () => {
    const setAside = (text) => send('POST', `campaigns/${ID}/set-aside`, text);
    const listed = async () => (await (await send('GET', 'space')).json()).setAside;
    await setAside('first');
    const [{ name }] = await listed();
    await setAside('the second');
    await send('POST', 'set-aside/empty', `${name}\0../folder-id`);
    expect(await listed()).toMatchObject([{ bytes: 10 }]);
    expect(await readdir(home)).toContain('folder-id');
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
      ['POST', `campaigns/${id}/empty`],
      ['POST', `campaigns/${id}/with-pictures`],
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
