/** A data folder and an IndexedDB as release 1 left them. */
import { readFileSync } from 'node:fs';
import type { Waylog } from '../fixtures/waylog';

const fixture = (name: string) =>
  readFileSync(new URL(`../../src/log/fixtures/${name}`, import.meta.url), 'utf8');

export const DATABASE = JSON.parse(fixture('database-1.json'));
export const FOLDER_ID = DATABASE.name.replace('waylog-', '');

/** Each campaign's file, by its id. */
export const FILES: Record<string, string> = Object.fromEntries(
  ['format-1.jsonl', 'format-1-long.jsonl']
    .map(fixture)
    .map((text) => [JSON.parse(text.split('\n', 1)[0]).id, text]),
);

/** The one with no picture. */
export const LONG = '7c5e1b04-92d3-4a6f-8b17-e3a0d45c6f28';

/** Makes the database, past the app's own code. It can be given to `page.evaluate`. */
export function plantDatabase({ name, version, stores }) {
  indexedDB.deleteDatabase(name);
  const request = indexedDB.open(name, version);
  request.addEventListener('upgradeneeded', () => {
    for (const [store, rows] of Object.entries(stores)) {
      const made = request.result.createObjectStore(store);
      for (const [key, value] of rows) made.put(value, key);
    }
  });
  return new Promise((resolve) =>
    request.addEventListener('success', () => resolve(request.result.close())),
  );
}

/** Leaves the app, and puts one of release 1's campaigns in both copies. Gives the way back. */
export async function plantRelease1(waylog: Waylog, name: string) {
  const { page } = waylog;
  const address = new URL('/', page.url()).href;
  await page.getByRole('navigation').waitFor();
  await page.goto(`${address}api/folder`);
  const stores = Object.fromEntries(
    Object.entries(DATABASE.stores).map(([store, rows]) => [
      store,
      rows.filter(([key]) => [key].flat()[0] === LONG),
    ]),
  );
  await page.evaluate(plantDatabase, { ...DATABASE, name, stores });
  await waylog.put(`campaigns/${LONG}.jsonl`, FILES[LONG]);
  return address;
}
