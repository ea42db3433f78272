// Remakes the manual's pictures, by playing the sample campaign as a DM would.
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { root } from '../scripts/project.js';
import { clickOn, loadCoast, PLACES } from './fixtures/map';
import { button, entry } from './fixtures/moor';
import { field, turnTo } from './fixtures/planner';
import { heading, more, playOn } from './fixtures/table';
import { createWaylog } from './fixtures/waylog';

async function picture(page: Page, name: string) {
  await page
    .locator('progress, [aria-busy=true]')
    .first()
    .waitFor({ state: 'detached', timeout: 120_000 });
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({
    path: join(root, 'docs', 'pictures', `${name}.png`),
    animations: 'disabled',
  });
}

async function playUntil(page: Page, question: string) {
  do {
    const before = await page.getByRole('log').textContent();
    await playOn(page).click();
    await page.waitForFunction(
      (told) => document.querySelector('[role=log]')?.textContent !== told,
      before,
    );
  } while (!(await heading(page, question).isVisible()));
}

async function play(page: Page) {
  await playUntil(page, 'An encounter');
  await picture(page, 'play');
  await playUntil(page, 'Dusk');
  await picture(page, 'dusk');

  const [players] = await Promise.all([page.waitForEvent('popup'), page.keyboard.press('v')]);
  await players.setViewportSize({ width: 1280, height: 720 });
  await players.emulateMedia({ colorScheme: 'dark' });
  await players.getByRole('article').first().waitFor();
  await picture(players, 'players');
  await players.close();

  await playUntil(page, 'Dawn');
}

async function lookBack(page: Page) {
  await turnTo(page, 'Timeline');
  await page.getByRole('gridcell', { name: '1 June 1492' }).first().click();
  await picture(page, 'timeline');

  await turnTo(page, 'Journal');
  await page.getByRole('article', { name: 'The journal' }).waitFor();
  await picture(page, 'journal');

  await turnTo(page, 'History');
  await page.getByLabel('Role').selectOption('Guide');
  await entry(page, 'Passed by 1:').last().click();
  await button(page, 'Contest').click();
  await page.getByLabel('Faces, or =total').fill('2 3');
  await page
    .getByRole('table', { name: 'Both futures' })
    .getByText(/day later/)
    .first()
    .waitFor();
  await picture(page, 'contest');
  await page.keyboard.press('Escape');
}

async function planTheNext(page: Page) {
  await turnTo(page, 'Play');
  await more(page, 'Abandon the journey');
  await page.getByLabel('Reason').press('Enter');
  await page.getByRole('link', { name: 'Plan a journey' }).click();
  await page.getByRole('radio', { name: 'Long journey' }).check();

  await loadCoast(page);
  await page.getByRole('link', { name: 'Draw a route' }).click();
  await clickOn(page, PLACES['Gull’s Ferry']);
  const legs = [
    ['The King’s Road', 1, 1, [640, 700], PLACES.Harrowgate],
    ['The Mire', 3, 2, [930, 720], PLACES.Mirefoot],
    ['Beacon Heights', 4, 3, [1240, 660], PLACES['Old Beacon']],
  ] as const;
  for (const [index, [name, terrain, land, ...spots]] of legs.entries()) {
    if (index > 0) await button(page, 'Next leg').click();
    await clickOn(page, ...spots);
    await field(page, `Leg ${index + 1} name`).fill(name);
    await field(page, `Leg ${index + 1} terrain`).selectOption({ index: terrain });
    await field(page, `Leg ${index + 1} land`).selectOption({ index: land });
  }
  await picture(page, 'map');

  await page.getByRole('link', { name: 'Review the plan' }).click();
  await page.getByRole('region', { name: 'The odds' }).getByText('Food runs out').waitFor();
  await page.setViewportSize({ width: 1280, height: 790 });
  await picture(page, 'plan');

  await button(page, 'Forecast').click();
  await page.getByRole('dialog').getByText('10,000 trips played.').waitFor({ timeout: 120_000 });
  await picture(page, 'forecast');
}

const waylog = await createWaylog({ viewport: { width: 1280, height: 720 } });
try {
  const page = await waylog.start();
  await button(page, 'Open the sample campaign').click();
  await play(page);
  await lookBack(page);
  await planTheNext(page);
} finally {
  await waylog.dispose();
}
