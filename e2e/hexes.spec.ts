import { createHash } from 'node:crypto';
import type { Page } from '@playwright/test';
import { four, openTestCampaign, playUntil } from '../src/campaign/testing/table';
import { layoutOf } from '../src/model/hex/layout';
import { expect, expectAccessible, test } from './fixtures';
import { dragAcross, exploration } from './fixtures/hexes';
import { sheet } from './fixtures/map';
import { button, openRecords } from './fixtures/moor';
import { heading, logged, more, playOn } from './fixtures/table';

const turnTo = (page: Page, screen: string) =>
  page.evaluate((to) => (location.hash = `#/${to}`), screen);
const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const day = (page: Page, number: number) => heading(page, new RegExp(`^Day ${number} ·`));

/** Ash navigates with real dice, and nothing else needs anybody. */
async function quietParty(play = (_action) => {}, image = undefined) {
  const party = four({ Ash: { dice: 'real', bonus: { survival: 5 } } });
  const { log, ledger } = await openTestCampaign({ party, rations: 200 });
  await ledger.act(play, image);
  return log.records;
}

test('paints a jungle, explores for ten days, gets lost, finds a ruin and contests the roll', async ({
  waylog,
}) => {
  test.slow();
  const page = await openRecords(waylog, await quietParty());
  await turnTo(page, 'hexes');
  await button(page, 'New grid').click();
  await field(page, 'Miles across a hex').fill('24');
  await field(page, 'Columns').fill('301');
  await button(page, 'Make the grid').click();
  await expect(page.getByText('A grid can have from 1 to 300 columns')).toBeVisible();
  await field(page, 'Columns').fill('16');
  await page.getByRole('radio', { name: 'Pointy' }).check();
  await button(page, 'Make the grid').click();

  await button(page, 'New brush').click();
  await field(page, 'Name').fill('Jungle');
  await field(page, 'DC').fill('15');
  await field(page, 'Difficult').check();
  await button(page, 'Save the brush').click();
  await expect(page.getByRole('radio', { name: 'Jungle DC 15, difficult' })).toBeChecked();
  await dragAcross(page, [0.35, 0.5], [0.65, 0.5]);
  await expect.poll(async () => (await logged(waylog, 'PaintHexes')).length).toBe(1);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByText(/Undone: “Jungle” is painted on \d+ hexes/).first()).toBeVisible();
  await page.getByRole('radio', { name: 'Fill' }).check();
  await sheet(page).focus();
  await page.keyboard.press('Enter');
  await expect.poll(async () => (await logged(waylog, 'PaintHexes')).at(-1).runs).toHaveLength(13);
  await expectAccessible(page);

  await button(page, 'Import a key').click();
  await field(page, 'Or paste cells, with their headings').fill(
    'Hex\tPlace\tNotes\n0907\tThe sunken ruin\tA hydra nests here.',
  );
  await button(page, 'Key 1 hex').click();
  await page.getByRole('radio', { name: 'Key' }).check();
  await field(page, 'Find a hex, by number or name').fill('0208');
  await page.getByRole('button', { name: '0208 Jungle, DC 15, difficult' }).click();
  await button(page, 'Explore from here').click();
  await page.getByRole('radio', { name: 'Core travel' }).check();
  await button(page, 'Set out').click();
  await expect(exploration(page)).toContainText('Heading east');
  await expectAccessible(page);

  // A hex a day. On day 4 Ash fails, and this campaign's d6 then takes the party to the left.
  const ruinOn = [];
  for (let today = 1; today <= 10; today++) {
    await day(page, today).waitFor();
    if (today === 10) {
      await page.keyboard.press('3');
      await expect(exploration(page)).toContainText('Heading south-east');
    }
    await playOn(page).click();
    await heading(page, 'Navigating').waitFor();
    await page.getByRole('textbox', { name: /Ash/ }).fill(today === 4 ? '2' : '12');
    await playOn(page).click();
    await heading(page, 'Navigating').waitFor({ state: 'detached' });
    while (!(await day(page, today + 1).isVisible())) {
      const asked = await page.locator('[data-question]').elementHandle();
      if (await heading(page, 'The sunken ruin').isVisible()) {
        ruinOn.push(today);
        await expect(page.locator('[data-question]')).toContainText(
          'The party takes this for hex 0908.',
        );
        await expect(page.locator('[data-question]')).toContainText('A hydra nests here.');
      }
      await playOn(page).click();
      await asked.waitForElementState('hidden');
    }
  }
  await expect(exploration(page)).toContainText(/Hex 1108\s*Lost: believes 1209/);
  expect(ruinOn).toEqual([7]);

  await turnTo(page, 'history');
  await page.getByLabel('Role').selectOption('Navigator');
  await page
    .getByRole('region', { name: 'Entries' })
    .getByRole('button', { name: /Failed by/ })
    .first()
    .click();
  await button(page, 'Contest').click();
  await page.getByLabel('Faces, or =total').fill('12');
  await expect(page.getByRole('img', { name: 'Both trails' })).toBeVisible();
  await expect(page.getByRole('row', { name: /^The party/ }).getByRole('cell')).toHaveText([
    'Hex 1108, taken for hex 1209',
    'Hex 1209',
  ]);
  await expectAccessible(page);
  await button(page, 'Replay').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await turnTo(page, 'play');
  await expect(exploration(page)).toContainText(/Hex 1209\s*Jungle/);
  await more(page, 'End the exploration');
  await button(page, 'End it').click();
  await expect(button(page, 'Explore')).toBeVisible();
});

test('a hex can do without its brush’s table, and explorers are offered water', async ({
  waylog,
}) => {
  const records = await quietParty((action) => {
    const frame = { miles: 10, columns: 9, rows: 9, flat: false, shifted: 'odd', first: 1 };
    const brush = { name: 'Moor', colour: '#aabb88', dc: 10, water: true, dayTable: 'Wolves' };
    action.give({ type: 'SaveGrid', frame: { name: 'Wilds', ...frame } });
    action.give({ type: 'SaveBrush', grid: 1, id: 0, brush });
  });
  const page = await openRecords(waylog, records);
  await turnTo(page, 'hexes');
  await page.getByRole('radio', { name: 'Key' }).check();
  await field(page, 'Find a hex, by number or name').fill('0505');
  await page.getByRole('button', { name: /^0505 Moor/ }).click();
  await button(page, 'Edit the hex').click();
  await page.getByText('Where it differs from the brush').click();
  await field(page, 'Encounters by day').selectOption('No table');
  await field(page, 'Its: fresh water').uncheck();
  await button(page, 'Save the hex').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  const [{ entries }] = await logged(waylog, 'KeyHexes');
  expect(entries).toEqual([{ hex: [5, 5], keyed: { water: false, lacks: ['dayTable'] } }]);
  await button(page, 'Edit the hex').click();
  await expect(field(page, 'Encounters by day')).toHaveValue('');
  await page.keyboard.press('Escape');

  await button(page, 'Explore from here').click();
  const warning = page.getByText('too little water for a day');
  await expect(field(page, 'Count water')).not.toBeChecked();
  await expect(warning).toBeHidden();
  await field(page, 'Count water').check();
  await expect(warning).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Carry 28 gallons').click();
  await expect(warning).toBeHidden();
  await button(page, 'Set out').click();
  await expect(page.getByText('7 days of water')).toBeVisible();
});

/** Runs in the players' window before its own scripts. */
function eavesdrop() {
  window.heard = [];
  new BroadcastChannel('waylog-players').onmessage = ({ data }) => window.heard.push(data);
}

/** For each picture that was sent: how many of its pixels are green, and how many have any magenta in them. */
const colours = (players: Page) =>
  players.evaluate(() =>
    Promise.all(
      window.heard
        .filter(({ kind }) => kind === 'picture')
        .map(async ({ picture }) => {
          const bytes = Uint8Array.from(atob(picture.data), (letter) => letter.charCodeAt(0));
          const bitmap = await createImageBitmap(new Blob([bytes]));
          const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
          pen.drawImage(bitmap, 0, 0);
          const { data } = pen.getImageData(0, 0, bitmap.width, bitmap.height);
          const found = { green: 0, magenta: 0 };
          for (let at = 0; at < data.length; at += 4) {
            // A pixel that is all but transparent has no colour to speak of.
            if (data[at + 3] < 16) continue;
            if (data[at + 1] > 2 * data[at] + 60) found.green++;
            if (data[at + 2] > data[at + 1] + 12) found.magenta++;
          }
          return found;
        }),
    ),
  );

test('the players’ window is sent no covered pixel and no true position', async ({ waylog }) => {
  const lattice = { miles: 10, columns: 14, rows: 11, flat: false, shifted: 'odd', first: 1 };
  const over = { origin: [0, 0], radius: [40, 40] };
  const { centre, corners } = layoutOf({ ...lattice, over });
  const outline = (hex) => corners.map(([x, y]) => [centre(hex)[0] + x, centre(hex)[1] + y]);

  // The hexes that the party will believe it has been in are green, and all else is magenta.
  const shapes = [5, 6, 7].map((column) => `M${outline([column, 5]).join('L')}z`).join('');
  const url = await (
    await waylog.start()
  ).evaluate((path) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 1000, height: 720 });
    const pen = canvas.getContext('2d');
    pen.fillStyle = '#f0f';
    pen.fillRect(0, 0, 1000, 720);
    pen.fillStyle = '#0c0';
    pen.fill(new Path2D(path));
    return canvas.toDataURL();
  }, shapes);
  await waylog.stop();
  const data = url.split(',')[1];
  const hash = createHash('sha256').update(data, 'base64').digest('hex');
  const map = { hash, name: 'Secret', width: 1000, height: 720, milesPerPixel: null, shown: true };

  const records = await quietParty(
    (action) => {
      action.give({ type: 'SaveMap', map });
      action.give({
        type: 'SaveGrid',
        frame: { name: 'Wilds', ...lattice, over: { ...over, map: hash } },
      });
      action.give({
        type: 'SavePage',
        page: {
          kind: 'place',
          name: 'The ruin',
          secrets: 'A hydra',
          spot: { map: hash, point: centre([6, 4]) },
        },
      });
      action.give({ type: 'StartExploration', name: 'Out', rules: 'daily', grid: 1, hex: [5, 5] });
      playUntil(action, 'veer/1', { 'guide/1': { total: 1 } });
      action.give({ type: 'SetDice', real: ['c1', 'c2', 'c3', 'c4'], app: [] });
    },
    { hash, mime: 'image/png', data },
  );
  const dm = await openRecords(waylog, records);
  await dm.context().addInitScript(eavesdrop);
  const [players] = await Promise.all([
    dm.waitForEvent('popup'),
    button(dm, 'Open the players’ window').click(),
  ]);
  const theirMap = players.getByRole('img', { name: /The party’s map/ });
  await theirMap.locator('image').waitFor();

  for (const [question, face] of [
    ['Which way the party veers', '2'],
    ['Scouting ahead', '12'],
    ['The ruin'],
    ['Finding the way', '7'],
  ]) {
    await heading(dm, question).waitFor();
    if (face) await dm.locator('[data-dice]').first().fill(face);
    await playOn(dm).click();
  }
  await expect(exploration(dm)).toContainText(/Hex 0704\s*Lost: believes 0705/);
  await expect(players.getByText('hex 0705')).toBeVisible();
  await expect(theirMap).toHaveAccessibleName(/The ruin/);
  await expect.poll(async () => (await colours(players)).at(-1).green).toBeGreaterThan(18_000);
  expect((await colours(players)).filter(({ magenta }) => magenta > 0)).toEqual([]);

  const views = await players.evaluate(() => window.heard.flatMap(({ view }) => view ?? []));
  expect(JSON.stringify(views)).not.toMatch(
    new RegExp(`hex 0[67]04|hydra|veer|lost|${map.hash}`, 'i'),
  );
  for (const {
    map: { trail, party, places },
  } of views) {
    const heights = [...trail.flat(), party, ...places.map(({ at }) => at)].map(([, y]) => y);
    expect(new Set(heights).size).toBe(1);
  }

  // Once it is told, the true trail takes over, which shows that the count above can see magenta.
  await more(dm, 'Move the party, or tell it where it is');
  await button(dm, 'Make it so').click();
  await expect(players.getByText('hex 0704')).toBeVisible();
  await expect.poll(async () => (await colours(players)).at(-1).magenta).toBeGreaterThan(10_000);
});

test('a brush that is saved straight from its name takes its country from it', async ({
  waylog,
}) => {
  const page = await openRecords(waylog, await quietParty());
  await turnTo(page, 'hexes');
  await button(page, 'New grid').click();
  await button(page, 'Make the grid').click();
  await button(page, 'New brush').click();
  await field(page, 'Name').fill('Black swamp');
  await page.keyboard.press('Escape');
  await button(page, 'New brush').click();
  await button(page, 'Cancel').click();
  await button(page, 'New brush').click();
  await field(page, 'Name').fill('Old forest');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await logged(waylog, 'SaveBrush')).toMatchObject([{ brush: { country: 'forest' } }]);
});
