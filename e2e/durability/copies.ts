import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { readCampaignFile } from '../../src/log/format/file';
import type { LogRecord } from '../../src/log/format/records';
import type { Waylog } from '../fixtures/waylog';

export type Campaigns = Record<string, LogRecord[]>;

export const book = (page: Page, name: string) =>
  page.getByRole('button', { name: `Open ${name}`, exact: true });

export const news = (page: Page) => page.getByRole('complementary', { name: 'Storage' });

export async function toShelf(page: Page) {
  await page.getByRole('link', { name: 'Campaigns' }).click();
  await page.getByRole('heading', { name: 'Campaigns', level: 1 }).waitFor();
  return page;
}

export async function askRename(page: Page, from: string, to: string) {
  await page.getByRole('button', { name: `Rename ${from}`, exact: true }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill(to);
  await page.keyboard.press('Enter');
}

export async function rename(page: Page, from: string, to: string) {
  await askRename(page, from, to);
  await book(page, to).waitFor();
}

export function importText(page: Page, text: string) {
  const file = { name: 'campaign.jsonl', mimeType: 'text/plain', buffer: Buffer.from(text) };
  return page.getByLabel('Import a campaign').setInputFiles(file);
}

export async function textsIn(waylog: Waylog, folder: string) {
  const names = await readdir(join(waylog.home, folder)).catch(() => []);
  return Promise.all(names.map((name) => readFile(join(waylog.home, folder, name), 'utf8')));
}

/** Each campaign's lines, straight from IndexedDB and past the app's own code. */
function databaseLines(page: Page) {
  return page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const store = await indexedDB.databases().then(
      () => indexedDB,
      async () => (await navigator.storageBuckets.open('spare')).indexedDB,
    );
    const { name } = (await store.databases()).find((db) => !db.name.endsWith('-drafts'));
    const db = await result(store.open(name));
    const blocks = db.transaction('blocks').objectStore('blocks');
    const [keys, texts] = await Promise.all([result(blocks.getAllKeys()), result(blocks.getAll())]);
    db.close();
    const lines: Record<string, string> = {};
    keys.forEach(([id], i) => (lines[id] = `${lines[id] ?? ''}${texts[i]}\n`));
    return lines;
  });
}

/** Every campaign, having checked that its file is whole and that IndexedDB holds the same. */
export async function agreedCopies(waylog: Waylog, page = waylog.page): Promise<Campaigns> {
  const byId = (texts: string[]): Campaigns =>
    Object.fromEntries(
      texts.map((text) => {
        const records = readCampaignFile(text);
        expect(text.trimEnd().split('\n').length, 'lines after the last head').toBe(records.length);
        return [records[0].id, records];
      }),
    );
  const files = byId(await textsIn(waylog, 'campaigns'));
  expect(byId(Object.values(await databaseLines(page)))).toEqual(files);
  return files;
}
