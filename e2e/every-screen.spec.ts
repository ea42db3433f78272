import type { Page } from '@playwright/test';
import { ALL_SCREENS } from '../renderer/navigation/contents';
import type { CommandInput } from '../src/campaign/vocabulary';
import { openLedger } from '../src/log/ledger/ledger';
import { memoryLog } from '../src/log/ledger/log';
import { ID } from '../src/log/testing/records';
import { sampleRecords } from '../src/scenario/testing/sample';
import { expect, expectAccessible } from './fixtures';
import { exploration, wilderness } from './fixtures/hexes';
import { button, openRecords } from './fixtures/moor';
import { sitDown, test } from './fixtures/phones';
import { invite } from './fixtures/seats';
import { heading, more, openTable } from './fixtures/table';

const LONG_NAMES = [
  'Featherstonehaugh'.repeat(7),
  'عبد الرحمن بن خالد بن الوليد المخزومي',
  '山田太郎左衛門尉長政'.repeat(4),
  'Светлана Константиновна Преображенская',
  'चंद्रगुप्त विक्रमादित्य',
  'Io',
];

/** The smallest window, then 1280x720 at 200% zoom. */
const SMALL_WINDOWS = [
  { width: 1024, height: 640 },
  { width: 640, height: 360 },
];

/** The sample, with six more in the party, water, a grid and a long name of its own. */
async function crowdedSample(...after: CommandInput[]) {
  const log = memoryLog(sampleRecords({ id: ID, name: LONG_NAMES[0], at: Date.now() }));
  const ledger = await openLedger(log, Date.now);
  await ledger.act((action) => {
    for (const name of LONG_NAMES) action.give({ type: 'AddCharacter', sheet: { name } });
    action.give({ type: 'ChangeSettings', settings: { water: true } });
    for (const command of [...wilderness(12, 8), ...after]) action.give(command);
  });
  return log.records;
}

async function onEveryScreen(page: Page, check: (screen: string) => Promise<void>) {
  for (const screen of ALL_SCREENS) {
    await test.step(screen, async () => {
      await page.evaluate((name) => (location.hash = `#/${name}`), screen.toLowerCase());
      await expect(page).toHaveTitle(`${screen} · Waylog`);
      await page.getByRole('main').getByRole('heading', { level: 1 }).first().waitFor();
      await expect(page.locator('progress, [aria-busy=true]')).toHaveCount(0, { timeout: 60_000 });
      await expect(page.getByText('This screen could not be shown')).toHaveCount(0);
      await check(screen);
    });
  }
}

async function expectNoSidewaysScroll(page: Page) {
  for (const size of SMALL_WINDOWS) {
    await page.setViewportSize(size);
    const spill = () =>
      page.getByRole('main').evaluate((main) => ({
        page: document.documentElement.scrollWidth - innerWidth,
        screen: main.scrollWidth - main.clientWidth,
      }));
    await expect.poll(spill, { message: `at ${size.width}` }).toEqual({ page: 0, screen: 0 });
  }
}

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing on any screen, ${colorScheme}`, async ({ waylog }) => {
    test.slow();
    const page = await openRecords(waylog, await crowdedSample());
    await page.emulateMedia({ colorScheme });
    await onEveryScreen(page, () => expectAccessible(page));
  });
}

test('every screen fits a small window with ten characters and long names', async ({ waylog }) => {
  const page = await openRecords(waylog, await crowdedSample());
  await onEveryScreen(page, () => expectNoSidewaysScroll(page));
});

test('every screen is sound with one character and no journey yet', async ({ waylog }) => {
  test.slow();
  const page = await openTable(waylog, [{ type: 'AddCharacter', sheet: { name: 'Ash' } }]);
  await onEveryScreen(page, async () => {
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
});

test('axe finds nothing in what the play screen opens', async ({ waylog }) => {
  const page = await openRecords(waylog, await crowdedSample());
  for (const tool of [
    'Contest a roll',
    'An encounter now',
    'Prepare an event',
    'Restock',
    'Record a journey',
    'Invite the players',
  ]) {
    await test.step(tool, async () => {
      await more(page, tool);
      await page.getByRole('dialog').waitFor();
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      await page.getByRole('dialog').waitFor({ state: 'hidden' });
    });
  }
});

test('an exploration is sound for the DM, in the players’ window and on a phone', async ({
  waylog,
  newPhone,
}) => {
  test.slow();
  const page = await openRecords(
    waylog,
    await crowdedSample(
      { type: 'AbandonJourney' },
      { type: 'StartExploration', name: 'Inland', rules: 'core', grid: 1, hex: [5, 4] },
    ),
  );
  async function inBothThemes(shown: Page) {
    for (const colorScheme of ['light', 'dark'] as const) {
      await shown.emulateMedia({ colorScheme });
      await expectAccessible(shown);
    }
  }
  await exploration(page).waitFor();
  const [players] = await Promise.all([page.waitForEvent('popup'), page.keyboard.press('v')]);
  await players.getByRole('img', { name: /The party’s map/ }).waitFor();
  await inBothThemes(players);

  const phone = await newPhone(await invite(page));
  await button(phone, 'Maren').waitFor();
  await inBothThemes(phone);
  await sitDown(page, phone, 'Maren');
  for (const tab of ['Party', 'Map', 'Journal', 'Today']) {
    await phone.getByRole('navigation').getByRole('button', { name: tab }).tap();
    await inBothThemes(phone);
    expect(
      await phone.getByRole('main').evaluate((main) => main.scrollWidth - main.clientWidth),
      tab,
    ).toBe(0);
  }

  await page.keyboard.press('Escape');
  await heading(page, 'Dawn').waitFor();
  await inBothThemes(page);
  await expectNoSidewaysScroll(page);
});
