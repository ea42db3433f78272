// Remakes the manual's pictures, by playing the sample campaign as a DM would.
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { root } from '../scripts/project.js';
import type { CommandInput } from '../src/campaign/vocabulary';
import { beginCampaign } from '../src/log/ledger/begin';
import { ID } from '../src/log/testing/records';
import { GREGORIAN } from '../src/model/calendar/presets';
import { PARTY } from '../src/scenario/sample/party';
import { wilderness } from './fixtures/hexes';
import { clickOn, PLACES } from './fixtures/map';
import { button, entry, openRecords } from './fixtures/moor';
import { claim, sitDown } from './fixtures/phones';
import { field, turnTo } from './fixtures/planner';
import { playTo, playUntilSeen } from './fixtures/questions';
import { invite, launchPhones, openPhone } from './fixtures/seats';
import { heading, more } from './fixtures/table';
import { createWaylog, type Waylog } from './fixtures/waylog';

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

async function play(page: Page) {
  await playTo(page, 'The blue lanterns');
  await picture(page, 'play');
  await button(page, 'Run').click();
  await playTo(page, 'Dusk');
  await picture(page, 'dusk');

  const [players] = await Promise.all([page.waitForEvent('popup'), page.keyboard.press('v')]);
  await players.setViewportSize({ width: 1280, height: 720 });
  await players.emulateMedia({ colorScheme: 'dark' });
  await players.getByRole('article').first().waitFor();
  await players.locator('image').first().waitFor({ state: 'attached' });
  await picture(players, 'players');
  await players.close();

  await playTo(page, 'Dawn');
}

async function lookBack(page: Page) {
  await turnTo(page, 'Timeline');
  await page.getByRole('gridcell', { name: '1 June 1492' }).first().click();
  await picture(page, 'timeline');

  await turnTo(page, 'Journal');
  await page.getByRole('article', { name: 'The journal' }).waitFor();
  await picture(page, 'journal');

  await turnTo(page, 'History');
  await page.getByLabel('Role').selectOption('Scout');
  await entry(page, /Tobbin.*Failed by/)
    .first()
    .click();
  await button(page, 'Contest').click();
  await page.getByRole('button', { name: 'Advantage' }).click();
  await page
    .getByRole('table', { name: 'Both futures' })
    .getByText(/goblins/)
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

  await turnTo(page, 'Map');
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

async function withTheSample(waylog: Waylog) {
  const page = await waylog.start();
  await button(page, 'Open the sample campaign').click();
  await play(page);
  await lookBack(page);
  await planTheNext(page);
}

async function explore(waylog: Waylog) {
  const commands: CommandInput[] = [
    ...PARTY.map((sheet) => ({ type: 'AddCharacter' as const, sheet })),
    { type: 'Correct', why: 'restock', rations: 40 },
    ...wilderness(24, 16),
    { type: 'StartExploration', name: 'Into the Reach', rules: 'daily', grid: 1, hex: [8, 6] },
  ];
  const today = { year: 1492, month: 5, day: 1 };
  const campaign = { id: ID, seed: 'the reach', name: 'The Reach', at: Date.now() };
  const page = await openRecords(
    waylog,
    beginCampaign({ ...campaign, calendar: GREGORIAN, today }, (action) => {
      for (const command of commands) action.give(command);
    }),
  );
  await playUntilSeen(page, heading(page, /^Day 3 ·/));
  await picture(page, 'hexes');

  const phones = await launchPhones();
  try {
    const phone = await openPhone(phones, await invite(page), waylog.faults);
    await sitDown(page, phone, 'Maren');
    await claim(phone, 'Guide');
    await picture(phone, 'phone');
  } finally {
    await phones.close();
  }
}

for (const scene of [withTheSample, explore]) {
  const waylog = await createWaylog({ viewport: { width: 1280, height: 720 } });
  try {
    await scene(waylog);
  } finally {
    await waylog.dispose();
  }
}
