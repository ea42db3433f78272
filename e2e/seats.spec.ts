import { createHash } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { root } from '../scripts/project.js';
import { four, openTestCampaign } from '../src/campaign/testing/table';
import { SEAT_LIMITS } from '../src/model/seats/bounds';
import { expect, expectAccessible } from './fixtures';
import { button, fileText, openRecords } from './fixtures/moor';
import { asked, claim, place, roll, sitDown, test } from './fixtures/phones';
import { bareSeat, invite, letIn, seatBare } from './fixtures/seats';
import { heading, logged, openTable, playOn } from './fixtures/table';

const NAMES = ['Ash', 'Bree', 'Cor', 'Dun'];

function setOut(skill: number, legs = [{ name: 'The Moor', miles: 60, dc: 10 }]) {
  const bonus = { survival: skill, stealth: skill, perception: skill, conSave: skill };
  return [
    ...four().map((sheet) => ({ type: 'AddCharacter', sheet: { ...sheet, bonus } })),
    { type: 'Correct', why: 'restock', rations: 12 },
    { type: 'StartJourney', name: 'To the coast', rules: 'daily', legs },
  ];
}

const strip = (dm: Page) => dm.getByRole('region', { name: 'The table' });

test('four phones play a whole day, and the DM only presses Play on', async ({
  waylog,
  newPhone,
}) => {
  test.slow();
  let dm = await openTable(waylog, setOut(20));
  const link = await invite(dm);
  const phones = await Promise.all(NAMES.map(() => newPhone(link)));
  const [ash, bree, cor, dun] = phones;
  expect(
    await ash.evaluate(() => [crypto.subtle, crypto.randomUUID, navigator.locks].filter(Boolean)),
  ).toEqual([]);
  for (const [index, name] of NAMES.entries()) await sitDown(dm, phones[index], name);
  await expectAccessible(dm);
  await dm.keyboard.press('Escape');
  await expect(strip(dm)).toContainText(/The table is open\s+Ash\s+Bree\s+Cor\s+Dun/);

  await expect(place(dun, 'Guide')).toContainText('Survival +20');
  await claim(dun, 'Guide');
  await place(ash, 'Guide').tap();
  await expect(ash.getByRole('alert')).toHaveText('Dun was first to claim Guide.');
  await claim(ash, 'Scout');
  await claim(bree, 'Traveller');
  await claim(cor, 'Traveller');
  await expect(place(cor, 'Scout')).toContainText('Ash ✓');
  await expectAccessible(ash);
  await playOn(dm).click();

  await roll(dun, 'Survival');
  await roll(ash, 'Scouting ahead', '3');
  await asked(dun, 'Survival').waitFor();
  await dm.keyboard.press('ControlOrMeta+z');
  await expect(asked(dun, 'Survival')).toBeHidden();
  await roll(ash, 'Scouting ahead', '13');
  await expect(bree.getByRole('log')).toContainText(/Ash\s+Scouting ahead.*Total 33/s);

  await cor.context().setOffline(true);
  await expect(cor.getByRole('alert')).toContainText('cannot be reached');
  await roll(dun, 'Survival');
  await roll(ash, 'Scouting ahead');
  for (const phone of [dun, bree, ash]) await roll(phone, 'The day’s march');
  await expect(dm.getByText('Waiting for Cor to roll by phone')).toBeVisible();
  await cor.context().setOffline(false);
  await asked(cor, 'The day’s march').waitFor();
  await cor.reload();
  await cor.emulateMedia({ colorScheme: 'dark' });
  await asked(cor, 'The day’s march').waitFor();
  await expectAccessible(cor);
  await roll(cor, 'The day’s march');

  await heading(dm, 'Dusk').waitFor();
  dm = await waylog.restart();
  await expect(strip(dm)).toContainText(/Ash\s+Bree\s+Cor\s+Dun/);
  await expect(bree.getByText(/cannot be reached|window is closed/)).toBeHidden();
  // A new window asks under new ids.
  await expect(async () => {
    await place(bree, 'Encamper').tap();
    await expect(place(bree, 'Encamper')).toHaveAttribute('aria-pressed', 'true', {
      timeout: 3000,
    });
  }).toPass();
  await claim(cor, 'Forager');
  for (const phone of [ash, dun]) await claim(phone, 'No role');
  await claim(dun, 'First watch');
  await expect(place(bree, 'Last watch')).toContainText('Ash');

  await button(bree, 'Journal').tap();
  await bree.getByLabel('Your line').fill('<b>Wet</b> boots, [[again]].');
  await bree.reload();
  await button(bree, 'Journal').tap();
  await button(bree, 'Sign it').tap();
  await expect(bree.getByRole('blockquote')).toHaveText('<b>Wet</b> boots, [[again]]. — Bree');
  await playOn(dm).click();
  await roll(bree, 'Making camp');
  await roll(cor, 'Foraging');
  await expect(heading(dun, /Day 2/)).toBeVisible();
  await heading(dm, 'Dawn').waitFor();

  const rolls = await logged(waylog, 'Roll');
  expect(rolls).toHaveLength(11);
  expect(rolls.filter(({ by }) => !by)).toEqual([]);
  expect((await logged(waylog, 'Choose')).map(({ answer }) => answer)).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ guide: 'c4', scout: 'c1', cartographer: null }),
      expect.objectContaining({
        encampers: ['c2'],
        foragers: ['c3'],
        watch: [['c4'], ['c2'], ['c3'], ['c1']],
      }),
    ]),
  );

  await button(cor, 'Challenge Foraging').tap();
  await cor.getByLabel('A bonus that was left out').fill('2');
  await cor.getByLabel('Why').fill('I had the herbal.');
  await button(cor, 'Send to the DM').tap();
  await button(dm, 'Open the contest').click();
  await expect(dm.getByRole('dialog').getByLabel('Extra bonus')).toHaveValue('2');
  await dm.getByRole('button', { name: 'Uphold' }).click();
  await expect(dun.getByRole('region', { name: 'A contested roll' })).toContainText(
    /As claimed.*The roll stands/s,
  );
  await expect(button(dm, 'Open the contest')).toBeHidden();

  const tokens = await Promise.all(
    phones.map((phone) => phone.evaluate(() => localStorage.getItem('seat'))),
  );
  for (const token of [...tokens, link.split('#')[1]])
    expect(await fileText(waylog)).not.toContain(token);

  await button(dm, 'The table is open').click();
  await button(dm, 'Close the table').click();
  await button(dm, 'End every seat').click();
  await heading(ash, 'Your seat has ended').waitFor();
  await expect(strip(dm)).toBeHidden();
  await expect(fetch(link)).rejects.toThrow();
});

test('no secret reaches a seat on a lost, poisoned and ambushed journey', async ({ waylog }) => {
  const legs = [
    { name: 'The Moor', miles: 7310, dc: 19, lore: 'A wyrm sleeps here.' },
    { name: 'The Hidden Vale', miles: 5, dc: 25 },
  ];
  const dm = await openTable(waylog, [
    ...setOut(0, legs),
    { type: 'WriteNote', text: 'Cor is a doppelganger.', secret: true },
  ]);
  const link = await invite(dm);
  const seats = [];
  for (const [index, name] of NAMES.entries())
    seats.push(await seatBare(dm, link, `c${index + 1}`, name));
  await dm.keyboard.press('Escape');

  // Each seat follows every change, and rolls ones for all but the day's march.
  const playing = seats.map(async (seat) => {
    const next = ({ view, own }) => (view.journey.day === 2 ? 'over' : own.rolls[0]);
    for (let asked; (asked = await seat.until(next)) !== 'over';) {
      const faces = Array(asked.count).fill(/march/.test(asked.title) ? 20 : 1);
      await seat.propose({ kind: 'roll', ask: asked.ask, faces });
    }
  });
  const stops = dm.getByRole('heading', {
    name: /^(Dawn|Dusk|An encounter|.*night.*|.*rest.*|.*Hit Dice)$/i,
    level: 2,
  });
  while (!(await fileText(waylog)).includes('"DayBegan","day":2')) {
    await stops.first().waitFor();
    const before = await dm.getByRole('log').textContent();
    if ((await fileText(waylog)).includes('"DayBegan","day":2')) break;
    await playOn(dm).click();
    await expect(dm.getByRole('log')).not.toHaveText(before);
  }
  await Promise.all(playing);
  await seats[0].propose({
    kind: 'diary',
    ask: await seats[0].until(({ own }) => own.diary.ask),
    text: 'Onward.',
  });

  const file = await fileText(waylog);
  for (const happened of [
    '"way":"astray"',
    '"unsafe":true',
    '"daily.sickness"',
    '"Surprised"',
    '"daily.watch"',
  ])
    expect(file).toContain(happened);
  const { seed } = JSON.parse(file.split('\n')[0]);
  const always = `\\bdc\\b|fortitude|margin|outcome|course|astray|\\b73[12]\\d\\b|wyrm|vale|doppel|finding the|\\d/\\d+/|daily\\.|\\b${seed}\\b`;
  // Tags, ids and tokens are random, and could spell anything.
  const told = (): string =>
    seats
      .flatMap(({ heard }) => heard)
      .join('\n')
      .replace(/"(tag|token)":"[^"]*"/g, '');
  expect(told()).toContain('Constitution save');
  expect(told()).not.toMatch(
    new RegExp(`${always}|fail|miles|encounter|sick|unsafe food|surprise|guard|keeping watch`, 'i'),
  );
  expect(seats.flatMap(({ heard }) => heard).join()).not.toContain(seed);

  // The journal tells what the party has been through, and no more.
  const { reading } = await seats[1].propose({ kind: 'read', page: 0 });
  expect(JSON.stringify(reading)).toContain('Onward. — Ash');
  expect(told()).not.toMatch(new RegExp(always, 'i'));

  // Nor does the listener have anything of the DM's.
  const [dmScript] = (await readdir(join(root, 'out/renderer/assets'))).filter((name) =>
    /^index-.*js$/.test(name),
  );
  const id = JSON.parse(file.split('\n')[0]).id;
  for (const path of [
    'api/folder',
    `api/campaigns/${id}`,
    'players.html',
    'manifest.json',
    `assets/${dmScript}`,
  ])
    expect((await fetch(new URL(path, link))).status, path).toBe(404);
  expect((await seats[0].ask(`table/${id}/open`, {})).status).toBe(404);
});

test('a wrong token, a removed seat, another’s character, a repeat and a flood log nothing', async ({
  waylog,
}) => {
  const dm = await openTable(waylog, setOut(20));
  const link = await invite(dm);
  const [ash, bree] = [
    await seatBare(dm, link, 'c1', 'Ash'),
    await seatBare(dm, link, 'c2', 'Bree'),
  ];
  const waiting = bareSeat(link);
  await waiting.join('c1');
  await dm.keyboard.press('Escape');
  await playOn(dm).click();
  const { ask } = await ash.until(({ own }) => own.rolls[0]);
  const answer = { kind: 'roll', ask };

  async function expectRefused(status: number, send: () => Promise<{ status: number }>) {
    const before = await fileText(waylog);
    expect((await send()).status).toBe(status);
    expect(await fileText(waylog)).toBe(before);
  }

  await expectRefused(401, () => bareSeat(link, 'wrong').ask('join', { who: 'c3' }));
  await expectRefused(401, () => bareSeat(link, 'wrong').propose(answer));
  await expectRefused(401, () => bareSeat(link).propose(answer));
  await expectRefused(403, () => waiting.propose(answer));
  expect((await waiting.ask('screen')).screen).not.toHaveProperty('view');
  await expectRefused(422, () => bree.propose(answer));
  for (const more of [{ by: 'c2' }, { total: 30 }, { attempt: 1 }])
    await expectRefused(400, () => ash.propose({ ...answer, ...more }));
  await expectRefused(422, () => ash.propose({ ...answer, faces: [21] }));
  await expectRefused(413, () =>
    ash.propose({ kind: 'diary', ask, text: 'x'.repeat(SEAT_LIMITS.requestBytes) }),
  );

  expect((await ash.propose(answer, 'once')).status).toBe(200);
  await expectRefused(409, () => ash.propose(answer, 'once'));
  await expectRefused(422, () => ash.propose(answer));

  await heading(dm, 'Scouting ahead').waitFor();
  await dm.keyboard.press('ControlOrMeta+z');
  const again = await ash.until(({ own }) => own.rolls[0]);
  expect(again.ask).not.toBe(ask);
  await expectRefused(422, () => ash.propose(answer));

  // The first few of a flood are looked at and refused. The rest never reach the DM's window.
  await expectRefused(429, async () => {
    const flood = Array.from({ length: 3 * SEAT_LIMITS.burst }, () => ash.propose(answer));
    return (await Promise.all(flood)).findLast(({ status }) => status !== 422);
  });

  // The DM can always roll for a seat.
  await playOn(dm).click();
  const scouting = await bree.until(({ own }) => own.rolls[0]);
  await button(dm, 'The table is open').click();
  await button(dm, 'Take away Bree’s seat').click();
  await bree.until(() => false);
  await expectRefused(401, () => bree.propose({ kind: 'roll', ask: scouting.ask }));
});

test('the map’s picture goes to the window and the seats only while the DM allows it', async ({
  waylog,
  newPhone,
}) => {
  const data =
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
  const hash = createHash('sha256').update(data, 'base64').digest('hex');
  const map = { hash, name: 'The marches', width: 4096, height: 1024, milesPerPixel: 1 };
  const path = {
    map: hash,
    points: [
      [100, 100],
      [900, 500],
    ],
  };
  const { log, ledger } = await openTestCampaign();
  await ledger.act(
    (action) => {
      action.give({ type: 'SaveMap', map });
      action.give({
        type: 'StartJourney',
        name: 'Out',
        rules: 'core',
        legs: [{ name: 'Moor', miles: 90, dc: 10, path }],
      });
    },
    { hash, mime: 'image/png', data },
  );
  const dm = await openRecords(waylog, log.records);
  const link = await invite(dm);
  const [seat, phone] = [await seatBare(dm, link, 'c1', 'Ash'), await newPhone(link)];
  await button(phone, 'Bree').tap();
  await letIn(dm, 'Bree');
  await claim(phone, 'Navigator');
  await button(phone, 'Map').tap();
  await dm.keyboard.press('Escape');
  await expect(dm.getByLabel('Bree’s role').locator('option:checked')).toContainText('Navigator');
  const [players] = await Promise.all([
    dm.waitForEvent('popup'),
    button(dm, 'Open the players’ window').click(),
  ]);
  await heading(players, 'The party').waitFor();
  if (waylog.shell === 'chromium') {
    // The window outlives its host, and opens the table again by itself.
    await waylog.stopHost();
    await phone.getByText('cannot be reached').waitFor();
    await waylog.startHost();
    await expect(phone.getByText(/cannot be reached|window is closed/)).toBeHidden();
  }

  await dm.getByRole('link', { name: 'Map', exact: true }).click();
  for (const shown of [false, true, false]) {
    await dm.getByLabel('Players see the picture').setChecked(shown);
    for (const page of [phone, players]) {
      await expect(page.getByRole('img', { name: 'The party’s map' })).toBeVisible();
      await expect(page.locator('svg image')).toHaveCount(shown ? 1 : 0);
    }
    expect((await seat.ask('picture')).status).toBe(shown ? 200 : 404);
    if (!shown) continue;
    const width = await phone.locator('svg image').evaluate(async (image) => {
      const copy = Object.assign(new Image(), { src: image.getAttribute('href') });
      return copy.decode().then(() => copy.naturalWidth);
    });
    expect(width).toBe(2048);
  }
});
