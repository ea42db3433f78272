import type { Page } from '@playwright/test';
import { ALL_SCREENS } from '../renderer/navigation/contents';
import { openLedger } from '../src/log/ledger/ledger';
import { memoryLog } from '../src/log/ledger/log';
import { ID } from '../src/log/testing/records';
import { sampleRecords } from '../src/scenario/testing/sample';
import { expect, expectAccessible, test } from './fixtures';
import { openRecords } from './fixtures/moor';
import { openTable } from './fixtures/table';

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

/** The sample, with six more in the party and a long name of its own. */
async function crowdedSample() {
  const log = memoryLog(sampleRecords({ id: ID, name: LONG_NAMES[0], at: Date.now() }));
  const ledger = await openLedger(log, Date.now);
  await ledger.act((action) => {
    for (const name of LONG_NAMES) action.give({ type: 'AddCharacter', sheet: { name } });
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
