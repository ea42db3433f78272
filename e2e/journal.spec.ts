import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { campaignFileText } from '../src/log/format/file';
import { beginCampaign } from '../src/log/ledger/begin';
import { GREGORIAN } from '../src/model/calendar/presets';
import { sampleRecords } from '../src/scenario/testing/sample';
import { expect, expectAccessible, test } from './fixtures';
import { BUILT_COMMAND } from './fixtures/host';

const id = '3f0c2a52-7a1e-4b7c-9d55-0a6f1c2b9e11';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const journal = (page) => page.getByRole('article', { name: 'The journal' });
const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check();

async function openSample(page) {
  await page.getByRole('button', { name: /sample/i }).click();
  await expect(page).toHaveURL(/#\/play/);
  await page.getByRole('link', { name: 'Journal', exact: true }).click();
  await expect(journal(page)).toContainText('The ferrywoman says');
}

test('saves the players’ journal, and shows secrets only when asked', async ({ page, waylog }) => {
  await openSample(page);
  await expectAccessible(page);
  const players = await waylog.download(() => button(page, 'Save').click());
  expect(players.name).toBe('The Lantern Road.md');
  expect(players.text).toContain('### Day 2: 28 May 1492, Harrow Downs');
  expect(players.text).not.toContain('The keeper is alive');
  expect(await page.content()).not.toContain('The keeper is alive');

  await choose(page, 'The DM');
  await page.getByLabel('List the dice').check();
  await expect(journal(page)).toContainText('against DC 10');
  await expectAccessible(page);
  const dm = await waylog.download(() => button(page, 'Save').click());
  expect(dm.name).toBe('DM - The Lantern Road.md');
  expect(dm.text).toContain('The keeper is alive');
  await choose(page, 'Markdown');
  expect(await journal(page).locator('pre').textContent()).toBe(dm.text);

  await page.getByRole('link', { name: 'About' }).click();
  await page.getByRole('link', { name: 'Journal', exact: true }).click();
  await expect(page.getByRole('radio', { name: 'The players' })).toBeChecked();
});

test('keeps its scope in the address', async ({ page }) => {
  await openSample(page);
  await page.getByLabel('Covering').selectOption({ label: 'A journey' });
  await expect(page).toHaveURL(/#\/journal\?journey=2$/);
  await expect(journal(page)).not.toContainText('ferrywoman');

  await page.evaluate(() => (location.hash = '#/journal?session=1'));
  await expect(journal(page)).toContainText('Session 1: A light goes out');

  await page.getByLabel('Covering').selectOption({ label: 'A span of dates' });
  const from = page.getByRole('group', { name: 'From' });
  await from.getByLabel('Day').fill('31');
  await expect(journal(page)).toContainText('31 May');
  await expect(journal(page)).not.toContainText('ferrywoman');
  await from.getByLabel('Year').fill('1493');
  await expect(page.getByText('The last day cannot come before the first.')).toBeVisible();
  await expect(from.getByLabel('Year')).toHaveValue('1493');

  await page.evaluate(() => (location.hash = '#/journal?journey=9'));
  await page.getByRole('link', { name: 'Read the whole campaign' }).click();
  await expect(journal(page)).toContainText('ferrywoman');
});

test('copies a Discord journal a part at a time', async ({ page }) => {
  await openSample(page);
  await choose(page, 'Discord');
  await button(page, 'Copy part 2').click();
  await expect(page.getByText('Copied.').first()).toBeVisible();
  await expectAccessible(page);
  // Pasting needs no permission to read the clipboard.
  await page.evaluate(() => document.body.appendChild(document.createElement('textarea')).focus());
  await page.keyboard.press('ControlOrMeta+V');
  await expect(page.locator('body > textarea')).toHaveValue(/^\*Part 2 of \d\*\n\n#/);
});

test('shows a long journal a page at a time, as text, and saves it whole', async ({
  page,
  waylog,
}) => {
  const campaign = {
    id,
    seed: 'x',
    name: 'a/b',
    at: 0,
    calendar: GREGORIAN,
    today: { year: 1492, month: 0, day: 9 },
  };
  const records = beginCampaign(campaign, (action) => {
    for (const day of [-3, -2, -1]) {
      const text = `<b>Note ${day}</b> ${'and so on '.repeat(1800)}`;
      action.give({ type: 'WriteNote', text, secret: false, day });
    }
  });
  const file = {
    name: 'long.jsonl',
    mimeType: 'text/plain',
    buffer: Buffer.from(campaignFileText(records)),
  };
  await page.locator('input[type=file]').setInputFiles(file);
  await page.getByRole('button', { name: 'Open a/b' }).click();
  await page.getByRole('link', { name: 'Journal', exact: true }).click();

  await expect(journal(page)).toContainText('<b>Note -3</b>');
  await expect(journal(page)).not.toContainText('Note -1');
  await button(page, 'Later').click();
  await expect(journal(page)).toContainText('Note -1');
  await expectAccessible(page);
  const saved = await waylog.download(() => button(page, 'Save').click());
  expect(saved.name).toBe('a-b.md');
  expect(saved.text.match(/Note -\d/g)).toHaveLength(3);
});

test('waylog journal prints a campaign file, and refuses any other', async ({ waylog }) => {
  await waylog.put('road.jsonl', campaignFileText(sampleRecords({ id, name: 'The Road', at: 0 })));
  await waylog.put('list.txt', 'Rope, 50 feet');
  const command = (file) => [BUILT_COMMAND, 'journal', join(waylog.home, file)];
  const print = (flags, TZ = 'UTC') =>
    execFileSync(process.execPath, [...command('road.jsonl'), ...flags], {
      encoding: 'utf8',
      env: { ...process.env, TZ },
    });

  const plain = print([]);
  expect(plain).toMatch(/^# The Road\n/);
  expect(plain).not.toContain('The keeper is alive');
  expect(print([], 'Pacific/Kiritimati')).toBe(plain);
  expect(print(['--for', 'dm', '--style', 'obsidian', '--dice'])).toMatch(
    /^---\n[^]*against DC[^]*The keeper is alive/,
  );

  const refused = spawnSync(process.execPath, command('list.txt'), { encoding: 'utf8' });
  expect(refused.status).toBe(1);
  expect(refused.stderr).toContain('This is not a Waylog campaign file.');
});
