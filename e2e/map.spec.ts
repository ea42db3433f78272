import { rm, writeFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { readCampaignFile } from '../src/log/format/file';
import { importText, toShelf } from './durability/copies';
import { expect, expectAccessible, test } from './fixtures';
import {
  clickOn,
  loadCoast,
  onScreen,
  paintMap,
  pickPicture,
  PLACES,
  SCALE_BAR,
  sheet,
  unrolled,
} from './fixtures/map';
import { fileText } from './fixtures/moor';
import { button, field, heading, logged, openTable, playOn, turnTo } from './fixtures/planner';
import { onTheRoad } from './fixtures/table';

const PARTY = onTheRoad().slice(0, -1);
const FERRY = PLACES['Gull’s Ferry'];
/** Six pixels to the mile: 30 miles east of the ferry, and then 20 north. */
const [FORD, MILL] = [
  [650, 800],
  [650, 680],
] as const;

const follow = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();
const pictures = async (waylog) =>
  readCampaignFile(await fileText(waylog)).filter(({ kind }) => kind === 'image');

async function expectPartyAt(page: Page, spot) {
  await button(page, 'Show the whole map').click();
  const away = async () => {
    const [pin, { x, y }] = [
      await page.locator('[data-party]').boundingBox(),
      await onScreen(page, spot),
    ];
    return Math.hypot(pin!.x + pin!.width / 2 - x, pin!.y + pin!.height - y);
  };
  await expect.poll(away).toBeLessThan(4);
}

/** The painted sea is blue and its land is sand, so this fails on a blank or misplaced picture. */
async function expectCoast(page: Page) {
  await button(page, 'Show the whole map').click();
  const bluer = async (spot) =>
    page.evaluate(
      ({ x, y }) => {
        for (const tile of document.querySelectorAll('canvas')) {
          const box = tile.getBoundingClientRect();
          if (x < box.left || x > box.right || y < box.top || y > box.bottom) continue;
          const dot = new OffscreenCanvas(1, 1).getContext('2d')!;
          dot.drawImage(tile, box.left - x, box.top - y, box.width, box.height);
          const [red, , blue] = dot.getImageData(0, 0, 1, 1).data;
          return Math.sign(blue - red);
        }
      },
      await onScreen(page, spot),
    );
  await expect
    .poll(async () => [await bluer([200, 1000]), await bluer([900, 850])])
    .toEqual([1, -1]);
}

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

async function playUntil(page: Page, goal) {
  while (!(await goal.isVisible())) {
    const before = await page.getByRole('log').textContent();
    await playOn(page).click();
    await expect(page.getByRole('log')).not.toHaveText(before!);
  }
}

test('a route drawn on a map is travelled, and its encounter is in the journal', async ({
  waylog,
}) => {
  const page = await openTable(waylog, PARTY);
  await turnTo(page, 'Tables');
  await button(page, 'Paste or import').click();
  await field(page, 'Or paste a table').fill(
    'Fords\n1-2 A heron in chain mail\n3-4 A heron in plate',
  );
  await page.getByRole('region', { name: 'Preview' }).waitFor();
  await button(page, 'Add the table').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  await loadCoast(page);
  await follow(page, 'Draw a route');
  await clickOn(page, FERRY, FORD);
  await field(page, 'Leg 1 name').fill('<img src=x> Road');
  await press(page, 'Enter');
  await clickOn(page, MILL);
  await field(page, 'Leg 2 name').fill('The Fords');
  await field(page, 'Leg 2 terrain').selectOption('difficult');
  await field(page, 'Leg 2 land').selectOption({ index: 2 });
  await field(page, 'Encounters by day').selectOption('Fords');
  await expect(sheet(page)).toContainText('<img src=x> Road');
  await expectAccessible(page);
  await follow(page, 'Review the plan');
  await button(page, 'Set out').click();
  await heading(page, 'Dawn').waitFor();
  expect((await logged(waylog, 'StartJourney'))[0].legs).toMatchObject([
    { miles: 30, dc: 10, difficult: false },
    { miles: 20, dc: 15, difficult: true, dayTable: 'Fords' },
  ]);

  await playUntil(page, heading(page, 'Dusk'));
  await turnTo(page, 'Map');
  await expectPartyAt(page, [590, 800]);
  await expectAccessible(page);

  // With nobody scouting, each stretch of the second day has an encounter.
  await turnTo(page, 'Play');
  await playUntil(page, heading(page, 'Dawn'));
  await field(page, 'Scout').selectOption('Nobody');
  await playUntil(page, page.getByRole('figure').filter({ hasText: 'A heron in' }));
  const met = (await page.getByRole('figure').getByRole('blockquote').textContent())!;
  await playUntil(page, page.getByRole('link', { name: 'Plan a journey' }));
  await turnTo(page, 'Journal');
  await expect(page.getByRole('article', { name: 'The journal' })).toContainText(met, {
    ignoreCase: true,
  });

  await turnTo(page, 'Map');
  await expectPartyAt(page, MILL);
  await expect(page.getByRole('list', { name: 'Trails' })).toContainText(/To the Fords\s*Arrived/);
  await expect(page.locator('.trail.ink')).toHaveAttribute('d', /^M.+L.+M.+L/);
  await button(page, 'Undo').click();
  await expect(page.getByRole('list', { name: 'Trails' })).toHaveCount(0);
});

test('the scale is set and a route is drawn and mended from the keyboard', async ({ waylog }) => {
  const page = await openTable(waylog, PARTY);
  await turnTo(page, 'Plan');
  await follow(page, 'Draw on a map');
  await heading(page, 'Unroll your world').waitFor();
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page);
  await pickPicture(page, 'Coast.webp', await paintMap(page, { type: 'image/webp' }));
  await expect(sheet(page)).toBeFocused();
  await press(page, 'Enter', 'ArrowLeft', 'ArrowLeft', 'Enter', '0', 'Enter');
  await expect(field(page, 'Miles between them')).toHaveAccessibleDescription(
    /Miles must be a number/,
  );
  await expectAccessible(page);
  await field(page, 'Miles between them').fill('20');
  await press(page, 'Enter');

  // An arrow is now ten miles.
  const miles = (leg: number) => field(page, `Leg ${leg} miles`);
  await heading(page, 'Draw a route').waitFor();
  await press(page, 'Enter', 'ArrowRight', 'ArrowRight', 'Enter', 'ArrowDown', 'Enter');
  await expect(miles(1)).toHaveValue('30');
  await press(page, 'Backspace');
  await expect(miles(1)).toHaveValue('20');
  await press(page, 'ControlOrMeta+z', 'n', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter');
  await expect(miles(2)).toHaveValue('30');
  await press(page, ']', 'ArrowDown', 'Enter');
  await expect(miles(2)).toHaveValue('20');
  await expect(page.getByRole('list', { name: 'Legs' }).getByRole('button').first()).toContainText(
    '40 miles',
  );
  await expectAccessible(page);
});

test('points are dragged, and the plan follows a new scale', async ({ waylog }) => {
  const page = await openTable(waylog, PARTY);
  const miles = field(page, 'Leg 1 miles');
  async function drag(from, to) {
    const [start, end] = [await onScreen(page, from), await onScreen(page, to)];
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(end.x, end.y, { steps: 4 });
    await page.mouse.up();
  }
  await loadCoast(page);
  await follow(page, 'Draw a route');
  await clickOn(page, FERRY, FORD);
  await drag(FORD, [710, 800]);
  await expect(miles).toHaveValue('40');
  await drag([590, 800], [590, 710]);
  await expect(miles).toHaveValue('50');
  await page.locator('.movable[data-dot=point]').nth(1).click({ button: 'right' });
  await expect(miles).toHaveValue('40');

  await button(page, 'Set the scale again').click();
  await clickOn(page, ...SCALE_BAR);
  await field(page, 'Miles between them').fill('25');
  await press(page, 'Enter');
  await expect(miles).toHaveValue('20');
  await button(page, 'Undo').click();
  await expect(miles).toHaveValue('40');

  await field(page, 'Leg 1 name').fill('The Road');
  await button(page, 'Next leg').click();
  await field(page, 'Leg 2 name').focus();
  await clickOn(page, MILL);
  await expect(sheet(page)).toBeFocused();
  await button(page, 'Remove leg 2').click();
  await follow(page, 'Review the plan');
  await button(page, 'Set out').click();
  await heading(page, 'Dawn').waitFor();
  await turnTo(page, 'Map');
  await expectPartyAt(page, FERRY);
  await follow(page, 'Change the route');
  await clickOn(page, [710, 680]);
  await follow(page, 'Review the plan');
  await button(page, 'Take this route').click();
  await heading(page, 'Dawn').waitFor();
  expect((await logged(waylog, 'ChangeLegs'))[0].legs).toMatchObject([{ miles: 60 }]);
});

test('a file that will not do is refused by its cause, and changes nothing', async ({ waylog }) => {
  const page = await openTable(waylog, PARTY);
  await turnTo(page, 'Map');
  const before = await fileText(waylog);
  async function refused(file: Buffer, why: string) {
    await pickPicture(page, 'map.png', file);
    await expect(page.getByRole('alert')).toContainText(why);
  }
  const small = (type: string) => paintMap(page, { width: 200, height: 150, type });

  await refused(Buffer.from('%PDF-1.7 and so on'), 'not a PNG, JPEG or WebP');
  // By its path, since Playwright is slow to hand over so many bytes.
  const large = test.info().outputPath('large.png');
  await writeFile(large, Buffer.alloc(40 * 2 ** 20 + 1));
  await page.getByLabel('Load a map').setInputFiles(large);
  await expect(page.getByRole('alert')).toContainText('too large: 41 MB');
  await refused(
    await paintMap(page, { width: 17_000, height: 2 }),
    'too large: 17,000 by 2 pixels',
  );
  for (const kind of ['PNG', 'JPEG', 'WebP']) {
    const whole = await small(`image/${kind.toLowerCase()}`);
    await refused(whole.subarray(0, whole.length / 2), `That ${kind} is cut short`);
  }
  const png = await small('image/png');
  await refused(png.fill(255, 100, 2000), 'damaged');
  expect(await fileText(waylog)).toBe(before);
});

test('maps outlast undo, a restart, a lost database and an export', async ({ waylog }) => {
  let page = await openTable(waylog, PARTY);
  await loadCoast(page, 'Coast');
  await pickPicture(page, 'Again.png', await paintMap(page));
  await expect(page.getByRole('alert')).toContainText('already here, as “Coast”');
  await pickPicture(
    page,
    'The_Isles.jpg',
    await paintMap(page, { width: 300, height: 200, type: 'image/jpeg' }),
  );
  await heading(page, 'The Isles').waitFor();
  await unrolled(page);
  await page.getByRole('combobox', { name: 'Map' }).selectOption('Coast');
  await button(page, 'Rename the map').click();
  await field(page, 'Name').fill('<b>West</b>');
  await press(page, 'Enter');
  await heading(page, '<b>West</b>').waitFor();
  await button(page, 'Remove the map').click();
  await heading(page, 'The Isles').waitFor();

  for (let step = 0; step < 5; step++) await button(page, 'Undo').click();
  await heading(page, 'Unroll your world').waitFor();
  for (let step = 0; step < 2; step++) await button(page, 'Redo').click();

  async function expectScaledCoast() {
    await heading(page, 'Where next?').waitFor();
    await expectCoast(page);
  }
  await expectScaledCoast();
  page = await waylog.restart();
  await turnTo(page, 'Map');
  await expectScaledCoast();

  await waylog.stop();
  await rm(waylog.profile, { recursive: true });
  page = await waylog.start();
  await turnTo(page, 'Map');
  await expectScaledCoast();
  expect(await pictures(waylog)).toHaveLength(2);

  await toShelf(page);
  const saved = await waylog.download(() => button(page, 'Export Test').click());
  await waylog.stop();
  for (const folder of [waylog.profile, waylog.home])
    await rm(folder, { recursive: true, force: true });
  page = await waylog.start();
  await importText(page, saved.text);
  await button(page, 'Open Test').click();
  await page.getByRole('log').waitFor();
  await turnTo(page, 'Map');
  await expectScaledCoast();
});

test('turning off in mid-leg leaves the pin in place and the next leg joined', async ({
  waylog,
}) => {
  const page = await openTable(waylog, PARTY);
  await loadCoast(page);
  await follow(page, 'Draw a route');
  await clickOn(page, FERRY, FORD);
  await field(page, 'Leg 1 name').fill('The Road');
  await button(page, 'Next leg').click();
  await clickOn(page, MILL);
  await field(page, 'Leg 2 name').fill('The Lane');
  await follow(page, 'Review the plan');
  await button(page, 'Set out').click();
  await playOn(page).click();
  await heading(page, 'Dusk').waitFor();
  await turnTo(page, 'Map');
  await follow(page, 'Change the route');
  await button(page, 'Turn off here').click();
  await button(page, 'Show the whole map').click();
  await clickOn(page, [590, 680]);
  await field(page, 'Leg 2 name').fill('The Heath');
  await follow(page, 'Review the plan');
  await button(page, 'Take this route').click();
  await heading(page, 'Dusk').waitFor();
  const [road, heath, lane] = (await logged(waylog, 'ChangeLegs'))[0].legs;
  expect([road.miles, heath.miles, lane.miles].map(Math.round)).toEqual([20, 20, 10]);
  expect(heath.path.points).toEqual([road.path.points.at(-1), lane.path.points[0]]);
  await turnTo(page, 'Map');
  await expectPartyAt(page, [590, 800]);
});
