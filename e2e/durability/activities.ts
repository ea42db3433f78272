import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import { campaignFileText } from '../../src/log/file';
import type { LogRecord } from '../../src/log/records';
import { newRecords, played } from '../../src/log/testing/records';
import { book, importText, toShelf, type Campaigns } from './copies';

/** Something that a DM may be in the middle of when the app is killed. */
export interface Activity {
  /** Gets to where `act` can begin. */
  prepare(page: Page): Promise<unknown>;
  /** Does it once, and resolves when the screen shows it as done. */
  act(page: Page): Promise<unknown>;
  /** How many times the stored campaigns hold it, whole. */
  count(campaigns: Campaigns): number;
}

const heads = (records: LogRecord[]) => records.filter(({ kind }) => kind === 'head').length;

const imported = played(newRecords(), ...Array(600).fill('A long day on the moor.')).slice(1);

export const ACTIVITIES: Record<string, Activity> = {
  rename: {
    async prepare(page) {
      await toShelf(page);
      if (await page.getByText('The road is waiting').count()) await ACTIVITIES.import.act(page);
    },
    async act(page) {
      const name = randomUUID();
      await page
        .getByRole('button', { name: /^Rename / })
        .first()
        .click();
      await page.getByRole('textbox', { name: 'Name' }).fill(name);
      await page.keyboard.press('Enter');
      await book(page, name).waitFor();
    },
    count: (campaigns) => heads(Object.values(campaigns).flat()),
  },
  import: {
    prepare: toShelf,
    async act(page) {
      const id = randomUUID();
      await importText(page, campaignFileText([newRecords(id, id)[0], ...imported]));
      await book(page, id).waitFor();
    },
    // Part of a campaign counts as a fraction, which no whole number of imports can match.
    count: (campaigns) =>
      Object.values(campaigns).reduce(
        (sum, { length }) => sum + Math.min(1, (length - 1) / imported.length),
        0,
      ),
  },
};
