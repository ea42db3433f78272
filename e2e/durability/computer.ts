/** The library against the real store and real files, with a stand-in for IndexedDB. */
import 'fake-indexeddb/auto';
import { cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Dexie } from 'dexie';
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { vi } from 'vitest';
import { openStore } from '../../main/store/store';
import { openDatabase } from '../../renderer/storage/db/database';
import { host } from '../../renderer/storage/host/host';
import { openLibrary } from '../../renderer/storage/library';
import { readCampaignFile } from '../../src/log/format/file';
import { ID } from '../../src/log/testing/records';

// Another test file may have loaded Dexie before there was an IndexedDB.
Dexie.dependencies.IDBKeyRange = IDBKeyRange;

/** One data folder and one browser profile. Only the computer last in `use` is in reach. */
export async function createComputer(profile = new IDBFactory()) {
  const home = await mkdtemp(join(tmpdir(), 'waylog-library-'));
  let store;
  const reach = (path, init) => store.routes.request(path.replace('/api', ''), init);
  const computer = {
    home,
    profile,
    reach,
    network: vi.fn(async (path, init) => reach(path, init)),
    library: undefined,
    told: undefined,
    path: (id = ID) => join(home, 'campaigns', `${id}.jsonl`),
    text: (id = ID) => readFile(computer.path(id), 'utf8'),
    onDisk: async (id = ID) => readCampaignFile(await computer.text(id)),
    stored: (id = ID) => computer.use().library.open(id).read(0, Infinity),
    names: () => computer.told.summaries.map(({ name }) => name).sort(),
    files: (folder) => readdir(join(home, folder)).catch(() => []),
    database: async () => (computer.use(), openDatabase((await host.folder()).id)),

    use() {
      vi.stubGlobal('fetch', computer.network);
      vi.stubGlobal('indexedDB', computer.profile);
      return computer;
    },
    /** Writes a file in `campaigns/`. */
    async put(text, name = `${ID}.jsonl`) {
      await mkdir(join(home, 'campaigns'), { recursive: true });
      await writeFile(join(home, 'campaigns', name), text);
    },
    /** Puts a copy of another computer's whole data folder in place of this one's, or nothing. */
    async replaceFolder(from = undefined) {
      await rm(home, { recursive: true, force: true });
      if (from) await cp(from.home, home, { recursive: true });
    },
    async launch() {
      await store?.close();
      store = await openStore(home);
      const told = { summaries: [], notices: [], parted: [], replaced: [], failing: undefined };
      computer.use().told = told;
      computer.library = await openLibrary(await host.folder(), {
        changed: (summaries) => (told.summaries = summaries),
        notice: (message) => told.notices.push(message),
        emptied: () => {},
        parted: (_, branch) => told.parted.push(branch),
        failing: (message) => (told.failing = message),
        replaced: (id) => told.replaced.push(id),
        repairing: () => {},
      });
      return computer;
    },
    async dispose() {
      await store?.close();
      await rm(home, { recursive: true, force: true });
    },
  };
  return computer;
}
