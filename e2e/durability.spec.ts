import { execFileSync } from 'node:child_process';
import { readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { campaignFileText, readCampaignFile } from '../src/log/format/file';
import { openLedger } from '../src/log/ledger/ledger';
import { memoryLog } from '../src/log/ledger/log';
import { ID, newRecords, played } from '../src/log/testing/records';
import { ACTIVITIES, openOnTheRoad, untilShown } from './durability/activities';
import {
  agreedCopies,
  askRename,
  book,
  databaseName,
  news,
  rename,
  textsIn,
  toShelf,
} from './durability/copies';
import { FILES, LONG, plantRelease1 } from './durability/release-1';
import { expect, expectAccessible, test, type Waylog } from './fixtures';
import { BUILT_COMMAND, spawnHost } from './fixtures/host';
import { onTheMoor } from './fixtures/moor';

const FILE = `campaigns/${ID}.jsonl`;
const past = played(newRecords('Moor'), 'one', 'two', 'three');

/** A campaign that is in both copies, with one action done in the app. */
async function begin(waylog: Waylog) {
  await waylog.put(FILE, campaignFileText(past));
  const page = await toShelf(await waylog.start());
  await rename(page, 'Moor', 'Fen');
  await news(page).getByRole('button', { name: 'Dismiss' }).click();
  return { page, records: (await agreedCopies(waylog))[ID] };
}

async function databaseFiles({ profile }: Waylog) {
  const all = await readdir(profile, { recursive: true, withFileTypes: true });
  const files = all.filter((entry) => entry.isFile() && entry.parentPath.includes('IndexedDB'));
  expect(files.length).toBeGreaterThan(0);
  return files.map((entry) => join(entry.parentPath, entry.name));
}

async function spoil(path: string) {
  const bytes = await readFile(path);
  await writeFile(
    path,
    bytes.map((byte, i) => (i % 97 === 10 ? ~byte : byte)),
  );
}

for (const [harm, doHarm] of Object.entries({
  deleted: (path: string) => rm(path),
  damaged: (path: string) => path.endsWith('CURRENT') || spoil(path),
  'damaged past opening': spoil,
})) {
  test(`IndexedDB ${harm}: the campaign returns from its file`, async ({ waylog }) => {
    const { records } = await begin(waylog);
    await waylog.stop();
    for (const path of await databaseFiles(waylog)) await doHarm(path);
    const page = await toShelf(await waylog.start());
    await expect(news(page)).toContainText(/“Fen”.*recovered from its file/);
    expect(await agreedCopies(waylog)).toEqual({ [ID]: records });
    await rename(page, 'Fen', 'Heath');
  });
}

for (const [harm, change, told] of [
  ['cut off mid-line', (text) => text.slice(0, -20), 'damaged or cut off'],
  ['damaged in the middle', (text) => text.replace('"two"', '\0\0\0\0\0'), 'damaged or cut off'],
  ['changed by one letter', (text) => text.replace('"two"', '"tao"'), 'damaged or cut off'],
  ['replaced by an older copy', () => campaignFileText(past), 'an older copy'],
] satisfies [string, (text: string) => string, string][]) {
  test(`a file ${harm} is set aside and rebuilt`, async ({ waylog }) => {
    const { page, records } = await begin(waylog);
    const found = change(await readFile(join(waylog.home, FILE), 'utf8'));
    await waylog.put(FILE, found);
    await page.reload();
    await expect(news(page)).toContainText(told);
    await book(page, 'Fen').waitFor();
    expect(await agreedCopies(waylog)).toEqual({ [ID]: records });
    expect(await textsIn(waylog, 'set-aside')).toEqual([found]);
  });
}

test('a deleted file is written again, at launch or in play', async ({ waylog }) => {
  const { page, records } = await begin(waylog);
  await rm(join(waylog.home, FILE));
  await page.reload();
  await expect(news(page)).toContainText('Its file was missing');
  expect(await agreedCopies(waylog)).toEqual({ [ID]: records });
  await rm(join(waylog.home, 'campaigns'), { recursive: true });
  await rename(page, 'Fen', 'Heath');
  expect((await agreedCopies(waylog))[ID].slice(0, -2)).toEqual(records);
});

test('a file saved with CRLF and a byte-order mark plays on unremarked', async ({ waylog }) => {
  const { page, records } = await begin(waylog);
  await waylog.put(FILE, `\uFEFF${campaignFileText(records).replaceAll('\n', '\r\n').trimEnd()}`);
  await page.reload();
  await rename(page, 'Fen', 'Heath');
  await expect(news(page)).toHaveText('');
  expect((await agreedCopies(waylog))[ID].slice(0, -2)).toEqual(records);
});

test('play from another computer arrives under the open window, as a branch to switch to', async ({
  waylog,
}) => {
  const write = async (records, text) => {
    const log = memoryLog(records);
    await (
      await openLedger(log, Date.now)
    ).act((action) => action.give({ type: 'WriteNote', text }));
    return campaignFileText(log.records);
  };
  const { records } = (await onTheMoor()).log;
  await waylog.put(FILE, await write(records, 'On the desktop.'));
  const page = await waylog.start();
  await expect(page.getByRole('log')).toContainText('On the desktop.');

  await waylog.put('campaigns/conflicted copy.jsonl', await write(records, 'On the laptop.'));
  await expect(news(page)).toContainText(/played in two places.*“Played apart, until/, {
    timeout: 20_000,
  });
  await expect(page.getByRole('log')).toContainText('On the laptop.');
  await expectAccessible(page);
  await news(page).getByRole('button', { name: 'Switch to that branch' }).click();
  await expect(page.getByRole('log')).toContainText('On the desktop.');
  await expect(page.getByRole('log')).not.toContainText('On the laptop.');

  await waylog.put(FILE, await write((await agreedCopies(waylog))[ID], 'And later.'));
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(page.getByRole('log')).toContainText('And later.');
  expect(Object.keys(await agreedCopies(waylog))).toEqual([ID]);
});

test('the whole folder lost: its campaigns are offered back by name', async ({ waylog }) => {
  const { records } = await begin(waylog);
  await waylog.stop();
  await rm(waylog.home, { recursive: true });
  const page = await waylog.start();
  await expect(news(page)).toContainText('This computer still has “Fen”');
  await expect(news(page).getByRole('button', { name: 'Bring it back' })).toBeVisible();
  await news(page).getByRole('button', { name: 'Dismiss' }).click();
  await page.getByRole('button', { name: 'Bring back Fen' }).click();
  await book(await toShelf(page), 'Fen').waitFor();
  expect(await agreedCopies(waylog)).toEqual({ [ID]: records });
});

test('release 1’s folder and database open at the half-answered roll, and play on', async ({
  page,
  waylog,
}) => {
  await page.goto(await plantRelease1(waylog, await databaseName(waylog)));
  await expect(page.getByRole('main')).toContainText('Guidance');
  expect(await textsIn(waylog, 'campaigns')).toEqual([FILES[LONG]]);
  await untilShown(page, () => page.getByRole('button', { name: 'Play on' }).click());
  await expect(news(page)).toHaveText('');
  const records = readCampaignFile(FILES[LONG]);
  expect((await agreedCopies(waylog))[LONG].slice(0, records.length)).toEqual(records);
  expect(await textsIn(waylog, `backups/${LONG}`)).toEqual([FILES[LONG]]);
});

test('a newer file or database is refused by name and left untouched', async ({ waylog }) => {
  const { page } = await begin(waylog);
  const newer = campaignFileText(past).replace('"format":2', '"format":3');
  await waylog.put(FILE, newer);
  await page.reload();
  await expect(news(page)).toContainText(
    /“Fen” could not be opened.*format 3, from a newer Waylog/,
  );
  expect(await textsIn(waylog, 'campaigns')).toEqual([newer]);

  await page.evaluate(async () => {
    const { name } = (await indexedDB.databases()).find((db) => !db.name.endsWith('-drafts'));
    const request = indexedDB.open(name, 30);
    request.onupgradeneeded = () => request.result.deleteObjectStore('blocks');
    await new Promise((resolve) => (request.onsuccess = resolve));
  });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('database version 3, from a newer Waylog');
  const databases = await page.evaluate(() => indexedDB.databases());
  expect(databases.filter(({ name }) => !name.endsWith('-drafts'))).toMatchObject([
    { version: 30 },
  ]);
});

test.describe('in browser mode', () => {
  test.skip(({ shell }) => shell === 'electron', 'Electron has one window, and is its own host.');

  /** Tries a rename while `block` holds, and the same one after the function that it returns. */
  async function failsThenCarriesOn(waylog: Waylog, why: string, block, left = /^\s*$/) {
    const { records } = await begin(waylog);
    const unblock = await block();
    const { page } = waylog;
    await askRename(page, 'Fen', 'Heath');
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
      `That was not saved. ${why}`,
    );
    await expect(book(page, 'Heath')).toHaveCount(0);
    expect(await agreedCopies(waylog)).toEqual({ [ID]: records });
    await unblock();
    await page.getByRole('button', { name: 'Rename', exact: true }).click();
    await book(page, 'Heath').waitFor();
    await expect(news(page)).toHaveText(left);
    expect((await agreedCopies(waylog))[ID].slice(0, -2)).toEqual(records);
  }

  test('the host gone: the screen says so, and carries on once it is back', async ({ waylog }) => {
    await failsThenCarriesOn(waylog, 'Waylog is no longer running', async () => {
      await waylog.stopHost('SIGKILL');
      return waylog.startHost;
    });
  });

  test('a failed write in play leaves the screen and the question as they were', async ({
    page,
    waylog,
  }) => {
    await openOnTheRoad(page);
    const before = await agreedCopies(waylog);
    const happened = await page.getByRole('log').textContent();
    const playOn = () => page.getByRole('button', { name: 'Play on' }).click();
    await waylog.stopHost('SIGKILL');
    await playOn();
    await expect(news(page)).toContainText('That was not saved.');
    expect(await page.getByRole('log').textContent()).toBe(happened);
    expect(await agreedCopies(waylog)).toEqual(before);
    await waylog.startHost();
    await untilShown(page, playOn);
    await expect(news(page)).toHaveText('');
    expect(ACTIVITIES.play.count(await agreedCopies(waylog))).toBe(
      ACTIVITIES.play.count(before) + 1,
    );
  });

  test('no room on the disk: the half-written line is taken back', async ({ waylog }) => {
    test.skip(process.platform !== 'linux', 'It needs prlimit.');
    const limit = (bytes: unknown) =>
      execFileSync('prlimit', [`--pid=${waylog.hostPid}`, `--fsize=${bytes}:`]);
    await failsThenCarriesOn(waylog, 'The disk takes no larger file', async () => {
      limit((await stat(join(waylog.home, FILE))).size + 30);
      return () => limit('unlimited');
    });
  });

  test('the browser’s quota used up: the file does not keep the action', async ({ waylog }) => {
    await failsThenCarriesOn(
      waylog,
      'The app’s storage is full',
      async () => {
        // Chromium remembers the room that it found at the first write of a launch.
        const page = await toShelf(await waylog.restart());
        const devtools = await page.context().newCDPSession(page);
        const { origin } = new URL(page.url());
        await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
        return () => devtools.send('Storage.overrideQuotaForOrigin', { origin });
      },
      /^\s*What you type but do not save[^]*?disk\.\s*Dismiss\s*$/,
    );
  });

  test('a second tab says why it waits, and carries on from the first', async ({ waylog }) => {
    const { page: first } = await begin(waylog);
    const waiting = { name: 'Waylog is open in another window' };
    const second = await first.context().newPage();
    await second.goto(first.url());
    await second.getByRole('heading', waiting).waitFor();
    await expectAccessible(second);
    await rename(first, 'Fen', 'Heath');

    await second.getByRole('button', { name: 'Use this window instead' }).click();
    await first.getByRole('heading', waiting).waitFor();
    await rename(second, 'Heath', 'Marsh');

    await second.close();
    await rename(first, 'Marsh', 'Tor');
    await expect(news(first)).toHaveText('');
    expect((await agreedCopies(waylog))[ID]).toHaveLength(past.length + 8);
  });

  test('a second launch says why it waits, and starts once it can', async ({ page, waylog }) => {
    await toShelf(page);
    const command = [process.execPath, BUILT_COMMAND, '--browser', '--no-open', '--port', '0'];
    const second = spawnHost(command, { WAYLOG_HOME: waylog.home });
    try {
      await expect.poll(second.stderr).toContain(`(process ${waylog.hostPid}) is using`);
      await waylog.stopHost('SIGKILL');
      expect(await second.address).toContain('127.0.0.1');
    } finally {
      await second.stop();
    }
  });
});
