// Past a certain size, a campaign is read by workers. This one is only just past it.
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { campaignFileText } from '../src/log/format/file';
import { beginCampaign } from '../src/log/ledger/begin';
import { GREGORIAN } from '../src/model/calendar/presets';
import { expect, test } from './fixtures';

const ID = '5d1c7a90-3b2e-4f68-a1d4-9e0b6c8f2a37';
const DAYS = 2100;

function longWait() {
  const today = { year: 1492, month: 2, day: 1 };
  const campaign = {
    id: ID,
    name: 'The Long Wait',
    seed: 'wait',
    at: Date.now(),
    calendar: GREGORIAN,
    today,
  };
  return beginCampaign(campaign, (action) => {
    for (let day = 1; day <= DAYS; day++) {
      action.give({ type: 'PassDays', until: day });
      action.give({
        type: 'WriteNote',
        text: `Watch number ${day}. Nothing stirs on the moor, and the beacon stays dark.`,
        secret: false,
      });
    }
  });
}

test('a large campaign is imported, indexed, mended and exported whole', async ({
  page,
  waylog,
}) => {
  const text = campaignFileText(longWait());
  const file = join(waylog.home, 'campaigns', `${ID}.jsonl`);
  const workers: string[] = [];
  page.on('worker', (worker) => workers.push(worker.url()));
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'wait.jsonl', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await page.getByRole('button', { name: 'Open The Long Wait' }).click();
  expect(workers).toEqual([expect.stringContaining('jobs-worker')]);
  expect(await readFile(file, 'utf8')).toBe(text);

  await page.getByRole('link', { name: 'Timeline', exact: true }).click();
  await expect(page.getByText(`Watch number ${DAYS}.`).first()).toBeVisible();
  await page.evaluate(() => (location.hash = '#/timeline?day=3'));
  await expect(page.getByText('Watch number 3.').first()).toBeVisible();
  await expect(page.locator('progress')).toHaveCount(0);
  expect(workers).toHaveLength(2);

  // Pressed from inside the page as soon as it appears, since the work may end at any moment.
  const cancelIn = (screen: string) =>
    page.evaluate((to) => {
      const watcher = new MutationObserver(() => {
        const buttons = [...document.querySelectorAll<HTMLElement>('main button')];
        const cancel = buttons.find((each) => each.textContent.trim() === 'Cancel');
        if (cancel) watcher.disconnect();
        cancel?.click();
      });
      watcher.observe(document.body, { subtree: true, childList: true });
      location.hash = to;
    }, `#/${screen}`);

  await cancelIn('journal');
  await expect(page.getByText('The journal was not written.')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Save', exact: true })).toBeDisabled();
  await page.getByRole('button', { name: 'Start again' }).click();
  await expect(page.getByRole('button', { name: 'Save', exact: true })).toBeEnabled();

  await cancelIn('history?day=3');
  await expect(page.getByText('Older entries are not read')).toBeVisible();
  await expect(page.getByText('Watch number 3.')).toHaveCount(0);
  await page.getByRole('button', { name: 'Read on' }).click();
  await expect(page.getByText('Watch number 3.').first()).toBeVisible();

  await page.getByRole('link', { name: 'Data', exact: true }).click();
  const exported = () =>
    waylog.download(() => page.getByRole('button', { name: 'Export the campaign' }).click());
  await writeFile(file, text.replace('Watch number 7.', 'Watch number 8.'));
  expect((await exported()).text).toBe(text);
  await expect(page.getByText(/Its file was damaged/)).toBeVisible();
  expect(await readFile(file, 'utf8')).toBe(text);

  // With the host gone there is no worker to be had, and the app's own copy is still given.
  await waylog.stopHost();
  await rm(file);
  expect((await exported()).text).toBe(text);
});
