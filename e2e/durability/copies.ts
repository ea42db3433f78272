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

export const databaseName = async ({ home }: Waylog) =>
  `waylog-${(await readFile(join(home, 'folder-id'), 'utf8')).trim()}`;

/** Each campaign's lines, straight from IndexedDB and past the app's own code. */
function databaseLines(page: Page, name: string) {
  return page.evaluate(async (name) => {
    const store = await indexedDB.databases().then(
      () => indexedDB,
      async () => (await navigator.storageBuckets.open('spare')).indexedDB,
    );
    const opening = store.open(name);
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const blocks = opening.result.transaction('blocks').objectStore('blocks');
    const [keys, texts] = [blocks.getAllKeys(), blocks.getAll()];
    await new Promise((resolve) => texts.addEventListener('success', resolve));
    opening.result.close();
    const lines: Record<string, string> = {};
    keys.result.forEach(
      ([id], i) => (lines[id] = `${lines[id] ?? ''}${texts.result[i].replace(/\n#\w+$/, '')}\n`),
    );
    return lines;
  }, name);
}

/** Most files are unchanged from one check to the next, and need not be read again. */
let lastRead = new Map<string, LogRecord[]>();

/** Every campaign, having checked that its file is whole and that IndexedDB has the same lines. */
export async function agreedCopies(waylog: Waylog, page = waylog.page): Promise<Campaigns> {
  const read = new Map<string, LogRecord[]>();
  const [campaigns, texts]: [Campaigns, Record<string, string>] = [{}, {}];
  for (const text of await textsIn(waylog, 'campaigns')) {
    const records = lastRead.get(text) ?? readCampaignFile(text);
    const lines = text.trim().split(/\r?\n/);
    expect(lines.length, 'lines after the last head').toBe(records.length);
    read.set(text, records);
    campaigns[records[0].id] = records;
    texts[records[0].id] = `${lines.join('\n')}\n`;
  }
  lastRead = read;
  const ours = await databaseLines(page, await databaseName(waylog));
  expect(Object.keys(ours).sort()).toEqual(Object.keys(texts).sort());
  // Release 1 could store the same record in the two copies with its keys in different orders.
  const values = (text: string) =>
    text
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
  for (const [id, text] of Object.entries(texts)) {
    if (ours[id] !== text) expect(values(ours[id])).toEqual(values(text));
  }
  return campaigns;
}
