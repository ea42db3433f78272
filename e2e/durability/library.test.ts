import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { createComputer } from './computer';
import { host } from '../../renderer/storage/host/host';
import { replaceRows } from '../../renderer/storage/db/rows';
import { rowOf } from '../../renderer/storage/copies/store';
import { seal } from '../../src/log/format/codec';
import { campaignFileText, readCampaignFile } from '../../src/log/format/file';
import { action, ID, newRecords, played } from '../../src/log/testing/records';

let computer, home, file, library, told, network, reach, names, stored, onDisk, database;

const launch = async () => ({ library, told } = await computer.launch());
const start = played(newRecords(), 'a', 'b');

beforeEach(async () => {
  computer = await createComputer();
  ({ home, network, reach, names, stored, onDisk, database } = computer);
  file = computer.path();
  await launch();
  await library.create(start);
});
afterEach(() => computer.dispose());

describe('a log', () => {
  it('reads any range across blocks, with images kept apart', async () => {
    const log = library.open(ID);
    const image = {
      kind: 'image',
      n: 6,
      at: 1,
      hash: 'a'.repeat(64),
      mime: 'image/png',
      data: 'AA==',
    };
    await log.append([image, { ...log.head, n: 7 }]);
    for (let i = 0; i < 70; i++) await log.append(action(log.head, `note ${i}`));
    const all = await onDisk();
    for (const [from, to] of [
      [0, 999],
      [5, 8],
      [63, 65],
      [64, 128],
      [130, 148],
      [9, 9],
    ]) {
      expect(await log.read(from, to)).toEqual(all.slice(from, to).filter(({ n }) => n !== 6));
    }
    expect(await log.image(image.hash)).toEqual(image);
    expect(readCampaignFile(await (await library.export(ID)).text())).toEqual(all);
    expect(told.notices).toEqual([]);
  });

  it('opens at launch without reading its file', async () => {
    network.mockClear();
    await launch();
    expect(await stored()).toEqual(start);
    expect(network.mock.calls.map(([path]) => path)).toEqual(['/api/folder']);
  });

  it('stores an action once when the reply is lost', async () => {
    const log = library.open(ID);
    network.mockImplementationOnce(async (path, init) => {
      await reach(path, init);
      throw new TypeError('Failed to fetch');
    });
    await log.append(action(log.head, 'c'));
    expect(await onDisk()).toEqual(played(start, 'c'));
    expect(await stored()).toEqual(played(start, 'c'));
  });

  it('drops an action that it called unsaved, though the file had it', async () => {
    const log = library.open(ID);
    network.mockImplementationOnce(async (path, init) => void (await reach(path, init), fail()));
    const fail = () => {
      network.mockRejectedValue(new TypeError('Failed to fetch'));
      throw new TypeError('Failed to fetch');
    };
    await expect(log.append(action(log.head, 'c'))).rejects.toThrow('not saved');
    expect(told.failing).toContain('no longer running');
    network.mockImplementation(async (path, init) => reach(path, init));
    await log.append(action(log.head, 'd'));
    expect(await onDisk()).toEqual(played(start, 'd'));
    expect(told.failing).toBeUndefined();
  });

  it('refuses to follow play that it has not shown, and drops what it had cached', async () => {
    const log = library.open(ID);
    await Promise.all([log.cache.put('snapshot', 1), log.cache.put('index', 2)]);
    expect([await log.cache.get('snapshot'), await log.cache.get('index')]).toEqual([1, 2]);
    await writeFile(file, campaignFileText(played(start, 'elsewhere')));
    await library.refresh();
    await expect(log.append(action(log.head, 'c'))).rejects.toThrow('moved on');
    expect(told.replaced).toEqual([ID]);
    expect(await stored()).toEqual(played(start, 'elsewhere'));
    expect(await library.open(ID).cache.get('snapshot')).toBeUndefined();
  });

  it('caches nothing by the old numbers while its records are being replaced', async () => {
    const log = library.open(ID);
    await writeFile(file, campaignFileText(played(newRecords(), 'elsewhere')));
    const puts = [];
    const refreshed = library.refresh();
    while (told.replaced.length === 0) {
      puts.push(log.cache.put('snapshot', 1));
      await setImmediate();
    }
    await Promise.all([refreshed, ...puts]);
    expect(await library.open(ID).cache.get('snapshot')).toBeUndefined();
  });

  it('mends a file damaged while it was open, and carries on', async () => {
    const log = library.open(ID);
    await writeFile(file, campaignFileText(start).replace('"entry"', '"e#try"'));
    await log.append(action(log.head, 'c'));
    expect(await onDisk()).toEqual(played(start, 'c'));
    expect(await readdir(join(home, 'set-aside'))).toHaveLength(1);
  });

  it('knows its own head in a mended file, whatever the order of its keys', async () => {
    const log = library.open(ID);
    const { n, ...rest } = log.head;
    await log.append([{ ...rest, n: n + 1 }]);
    await rm(file);
    await log.append(action(log.head, 'c'));
    expect(told.replaced).toEqual([]);
  });

  it.each([
    ['is not JSON', '{"kind":"entry"', '#'],
    ['is out of shape', '"day":0', '"day":"x"'],
    ['has one letter changed', '"text":"a"', '"text":"z"'],
    ['is blank', /.*"text":"a".*/, ''],
  ])('mends its rows from the file when a read finds one that %s', async (_, sound, damaged) => {
    const db = await database();
    await db.blocks.put((await db.blocks.get([ID, 0])).replace(sound, damaged), [ID, 0]);
    expect([await stored(), await onDisk()]).toEqual([start, start]);
    expect(told.notices.join()).toContain('own copy was damaged');
  });
});

describe('a copy that cannot be stored', () => {
  async function readsButWaits(why, release) {
    await launch();
    expect(told.notices).toEqual([expect.stringMatching(`can be read and exported.*${why}`)]);
    expect(await stored()).toEqual(start);
    expect(await (await library.export(ID)).text()).toBe(campaignFileText(start));
    const log = library.open(ID);
    await expect(log.append(action(log.head, 'c'))).rejects.toThrow(why);
    release();
    await log.append(action(log.head, 'c'));
    expect([await stored(), await onDisk()]).toEqual([played(start, 'c'), played(start, 'c')]);
  }

  it.each([
    ['a cut-off file on a full disk', 'The disk is full', (_, init) => init?.method === 'PUT'],
    ['a file that may not be read', 'Not allowed', (path) => path.endsWith(ID)],
  ])('%s leaves the campaign open for reading', async (_, why, fails) => {
    await writeFile(file, campaignFileText(start).slice(0, -20));
    network.mockImplementation(async (path, init) =>
      fails(path, init) ? new Response(why, { status: 500 }) : reach(path, init),
    );
    await readsButWaits(why, () => network.mockImplementation(reach));
  });

  it('a lost database with no room for another does too', async () => {
    await (await database()).delete();
    const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('', 'QuotaExceededError');
    });
    await readsButWaits('storage is full', () => put.mockRestore());
  });
});

describe('at launch', () => {
  it('a stray file of another campaign keeps its id, and takes a name of its own', async () => {
    const id = crypto.randomUUID();
    await computer.put(campaignFileText(newRecords('The Salt Road', id)), 'sent.jsonl');
    await computer.put(campaignFileText(start.slice(0, 4)), 'old.jsonl');
    await launch();
    expect(names()).toEqual(['The Salt Road', 'The Salt Road (other copy)']);
    expect(await computer.files('campaigns')).toEqual([`${ID}.jsonl`, `${id}.jsonl`].sort());
    expect(await computer.files('set-aside')).toHaveLength(2);
  });

  it.each([`${ID}.jsonl`, 'conflict.jsonl'])(
    'a newer Waylog’s play in %s is left untouched',
    async (name) => {
      const [entry, head] = action(start.at(-1), 'c');
      const newer = campaignFileText([
        ...start,
        { ...entry, events: [{ type: 'DragonTamed' }] },
        head,
      ]);
      const block = await (await database()).blocks.get([ID, 0]);
      await computer.put(newer, name);
      await launch();
      expect(told.notices).toEqual([expect.stringContaining('from a newer Waylog')]);
      expect(await readFile(join(home, 'campaigns', name), 'utf8')).toBe(newer);
      expect(await (await database()).blocks.get([ID, 0])).toBe(block);
      expect(await computer.files('set-aside')).toEqual([]);
    },
  );

  it('what a newer Waylog has left in both copies is found, though the stamps agree', async () => {
    const [entry, head] = action(start.at(-1), 'c');
    const records = [...start, { ...entry, events: [{ type: 'DragonTamed' }] }, head];
    const stored = [...seal(records.map((record) => ({ record })))];
    await computer.put(campaignFileText(records));
    const row = rowOf(stored, (await host.folder()).stamps[ID]);
    await replaceRows(await database(), stored, { ...row, writer: '10.0.0' });
    await launch();
    expect([names(), told.notices]).toEqual([[], [expect.stringContaining('from a newer Waylog')]]);
  });

  it('a damaged summary is made again from the records', async () => {
    await (await database()).campaigns.update(ID, { 'cover.seed': 'silt' });
    await launch();
    expect(told.summaries).toMatchObject([{ seed: 'salt' }]);
  });

  it('the latest backup fills a hole when the file is the only copy', async () => {
    const log = library.open(ID);
    await log.append(action(log.head, 'c'));
    await writeFile(file, (await readFile(file, 'utf8')).replace('"entry"', '#'));
    await (await database()).delete();
    await launch();
    expect(await stored()).toEqual(played(start, 'c'));
  });

  it('another campaign’s file under this name is set aside', async () => {
    await writeFile(file, campaignFileText(played(newRecords('Fen', crypto.randomUUID()), 'z')));
    await launch();
    expect(await onDisk()).toEqual(start);
    expect(told.notices.join()).toContain('set-aside');
  });
});

describe('the library', () => {
  it('imports a campaign that is already here as a second one', async () => {
    const { id, name } = await library.import(new Blob([campaignFileText(played(start, 'c'))]));
    expect(name).toBe('The Salt Road (imported)');
    expect((await stored(id)).slice(1, 8)).toEqual(played(start, 'c').slice(1));
    expect(await onDisk()).toEqual(start);
  });

  it('keeps nothing of a cancelled import', async () => {
    const importing = library.import(new Blob([campaignFileText(start)]), {
      signal: AbortSignal.abort(),
    });
    await expect(importing).rejects.toMatchObject({ name: 'AbortError' });
    expect(await readdir(join(home, 'campaigns'))).toHaveLength(1);
  });

  it('restores by a head that can be undone, having backed up the present', async () => {
    await library.backUp(ID);
    const log = library.open(ID);
    await log.append(action(log.head, 'c'));
    await library.rename(ID, 'Later');
    const present = await onDisk();
    await library.restore(ID, (await library.backups(ID))[0].at);
    expect(library.open(ID).head).toMatchObject({ tip: 4, undo: present.at(-1).n });
    expect(names()).toEqual(['Later']);
    const [latest] = await library.backups(ID);
    expect(readCampaignFile(await host.readBackup(ID, latest.at))).toEqual(present);
  });

  it('refuses a repeated name, and renames a campaign that leaves the bin to meet its own', async () => {
    const twin = newRecords('the salt  road', crypto.randomUUID());
    await expect(library.create(twin)).rejects.toMatchObject({ field: 'name' });
    await library.bin(ID);
    await library.create(twin);
    await library.unbin(ID);
    expect(names()).toEqual(['The Salt Road (restored)', 'the salt  road']);
  });
});
