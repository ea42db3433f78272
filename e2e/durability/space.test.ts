import { createHash } from 'node:crypto';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { createComputer } from './computer';
import { finished } from '../../src/base/work';
import { campaignFileText, readCampaignFile } from '../../src/log/format/file';
import { openLedger } from '../../src/log/ledger/ledger';
import { action, ID, newRecords, played } from '../../src/log/testing/records';
import { verify } from '../../src/verify/verify';
import { FILES } from './release-1';

const start = played(newRecords('Moor'), 'a');

let here, other;
beforeEach(async () => {
  other = await (await createComputer()).launch();
  here = await (await createComputer()).launch();
  await here.library.create(start);
});
afterEach(() => Promise.all([here.dispose(), other.dispose()]));

it('tells of a failed hourly backup, and stores the action', async () => {
  await writeFile(join(here.home, 'backups'), '');
  const log = here.library.open(ID);
  await log.append(action(log.head, 'b'));
  expect(here.told.notices).toEqual([expect.stringMatching(/^“Moor”: The hourly backup failed/)]);
  expect(await here.onDisk()).toEqual(played(start, 'b'));
});

describe('a backup, which keeps its pictures beside it', () => {
  const bytes = Buffer.alloc(3000, 7);
  const hash = createHash('sha256').update(bytes).digest('hex');
  const image = { hash, mime: 'image/png', data: bytes.toString('base64') };
  const map = { hash, name: 'The Coast', width: 10, height: 10, milesPerPixel: null };
  const dataIn = async (computer, id = ID) => (await computer.library.open(id).image(hash))?.data;

  async function loadMap(computer) {
    const ledger = await openLedger(computer.library.open(ID), Date.now);
    await ledger.act((action) => action.give({ type: 'SaveMap', map }), image);
  }
  async function backUp(id = ID) {
    await here.library.backUp(id);
    const names = (await here.files(`backups/${id}`)).filter((name) => name.endsWith('.jsonl'));
    return readFile(join(here.home, 'backups', id, names.sort().at(-1)), 'utf8');
  }

  let backup;
  beforeEach(async () => {
    await loadMap(here);
    backup = await backUp();
  });

  it('is read and verified by itself, while an export is whole', async () => {
    expect(backup).not.toContain(image.data);
    expect(readCampaignFile(backup)).toHaveLength((await here.onDisk()).length);
    expect(finished(verify(backup)).fault).toBeUndefined();
    expect(await (await here.library.export(ID)).text()).toContain(image.data);
  });

  it('imports whole in its own folder, with both copies gone', async () => {
    const whole = await here.text();
    await rm(here.path());
    await (await here.database()).delete();
    await here.launch();
    await here.library.import(new Blob([backup]));
    expect([await here.text(), here.told.notices]).toEqual([whole, []]);
  });

  it('imports elsewhere, names what it lacks, and takes the picture when it is loaded', async () => {
    await other.use().library.import(new Blob([backup]));
    expect(other.told.notices).toEqual([expect.stringContaining('lacks 1 picture: “The Coast”')]);
    expect(await dataIn(other)).toBeUndefined();
    await loadMap(other);
    await (await other.database()).delete();
    await other.launch();
    expect(await dataIn(other)).toBe(image.data);
    expect(other.told.notices.join()).not.toMatch(/lacks|altered/);
  });

  it('takes the picture from a whole copy that a sync brings', async () => {
    await other.use().library.import(new Blob([backup]));
    await other.put(await here.text(), 'conflicted copy.jsonl');
    await other.launch();
    expect([await dataIn(other), other.names()]).toEqual([image.data, ['Moor']]);
  });

  it.each(['the app’s own copy', 'the backups’ pictures'])(
    'loses no picture if it is put in the file’s place, given %s',
    async (left) => {
      const whole = await here.text();
      if (left === 'the app’s own copy') await rm(join(here.home, 'backups'), { recursive: true });
      else await (await here.database()).delete();
      await here.put(backup);
      await here.launch();
      expect([await here.text(), await dataIn(here)]).toEqual([whole, image.data]);
    },
  );

  it('restores though its picture has been lost', async () => {
    const { tip } = here.library.open(ID).head;
    const log = here.library.open(ID);
    await log.append(action(log.head, 'b'));
    await rm(join(here.home, 'backups', ID, 'pictures'), { recursive: true });
    await here.library.restore(ID, (await here.library.backups(ID))[0].at);
    expect([here.library.open(ID).head.tip, here.names()]).toEqual([tip, ['Moor']]);
    expect(await dataIn(here)).toBe(image.data);
  });

  it('made by release 1, with its picture inside, lists, restores and imports', async () => {
    const [id, text] = Object.entries(FILES).find(([, text]) => text.includes('"kind":"image"'));
    const records = readCampaignFile(text);
    const picture = records.find(({ kind }) => kind === 'image');
    await here.put(text, `${id}.jsonl`);
    await here.launch();
    const log = here.library.open(id);
    await log.append(action(log.head, 'later'));
    await writeFile(join(here.home, 'backups', id, '2020-03-14T19-05-00.000Z.jsonl'), text);
    const { at } = (await here.library.backups(id)).at(-1);
    expect(at).toBe(Date.UTC(2020, 2, 14, 19, 5));
    await here.library.restore(id, at);
    expect(here.library.open(id).head.tip).toBe(records.at(-1).tip);
    await other.use().library.import(new Blob([text]));
    expect(await other.library.open(id).image(picture.hash)).toEqual(picture);
  });
});

describe('a campaign emptied from the bin', () => {
  const text = campaignFileText(start);
  const marker = `${ID}.emptied`;
  async function empty() {
    await here.use().library.bin(ID);
    await here.library.empty(ID);
  }

  it('must be in the bin, also by its file', async () => {
    await here.library.bin(ID);
    await other.put(await here.text());
    await (await other.launch()).library.unbin(ID);
    await here.put(await other.text());
    await expect(here.use().library.empty(ID)).rejects.toThrow('no longer in the bin');
    expect(await here.files('campaigns')).toEqual([`${ID}.jsonl`]);
  });

  it('leaves only its marker, which the database restores', async () => {
    await empty();
    expect([await here.files('backups'), await here.files('set-aside')]).toEqual([[], []]);
    expect(await (await here.database()).blocks.count()).toBe(0);
    await rm(join(here.home, 'campaigns', marker));
    await here.launch();
    expect([here.names(), here.told.notices]).toEqual([[], []]);
    expect(await here.files('campaigns')).toEqual([marker]);
  });

  it.each([`${ID}.jsonl`, 'conflicted copy.jsonl'])(
    'stays gone when a sync brings %s',
    async (name) => {
      await empty();
      await here.put(text, name);
      await here.library.refresh();
      expect([here.names(), await here.files('campaigns')]).toEqual([[], [marker]]);
      expect(here.told.notices).toEqual([expect.stringContaining('stays gone')]);
      expect(await here.files('set-aside')).toHaveLength(1);
    },
  );

  it('stays gone when another computer’s whole folder is copied over this one', async () => {
    await other.put(text);
    await other.launch();
    await empty();
    await here.replaceFolder(other);
    await here.launch();
    expect([here.names(), await here.files('campaigns')]).toEqual([[], [marker]]);
    expect(here.told.notices).toEqual([expect.stringContaining('stays gone')]);
    expect(await here.files('set-aside')).toHaveLength(1);
  });

  it('goes from another computer too, whose own play is set aside and can be imported', async () => {
    const later = campaignFileText(played(start, 'apart'));
    await other.put(later);
    await other.launch();
    await other.put('', marker);
    await rm(other.path());
    await other.launch();
    expect([other.names(), await other.files('campaigns')]).toEqual([[], [marker]]);
    const [aside] = await other.files('set-aside');
    expect(await readFile(join(other.home, 'set-aside', aside), 'utf8')).toBe(later);
    const { id, name } = await other.library.import(new Blob([later]));
    await other.launch();
    expect([id === ID, name, other.names()]).toEqual([false, 'Moor', ['Moor']]);
  });

  it('is not offered back from an older database, even once the folder is lost again', async () => {
    await here.replaceFolder();
    await here.launch();
    await here.library.bringBack(here.library.found[0]);
    const log = here.library.open(ID);
    await log.append(action(log.head, 'b'));
    await empty();
    expect((await here.launch()).library.found).toEqual([]);
    await here.replaceFolder();
    expect((await here.launch()).library.found).toEqual([]);
  });
});
