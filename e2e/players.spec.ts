import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './fixtures';
import { button, fileText, onTheMoor, openHistory, pickFailedRoll } from './fixtures/moor';
import { fourTravellers } from './fixtures/planner';
import { heading, more, onTheRoad, openTable, playOn, rollFor, route } from './fixtures/table';

/** Runs in a page before its own scripts, and notes what it hears, sends and reaches for. */
function eavesdrop() {
  const noted = (window.noted = { heard: [], sent: [], locks: [], databases: [] });
  window.BroadcastChannel = class extends BroadcastChannel {
    constructor(name) {
      super(name);
      this.addEventListener('message', ({ data }) => noted.heard.push(data));
    }
  };
  for (const [owner, method, list] of [
    [BroadcastChannel.prototype, 'postMessage', noted.sent],
    [LockManager.prototype, 'request', noted.locks],
    [IDBFactory.prototype, 'open', noted.databases],
  ]) {
    const real = owner[method];
    owner[method] = function (...given) {
      list.push(given[0]);
      return real.apply(this, given);
    };
  }
}

const noted = (page: Page) => page.evaluate(() => window.noted);
const opener = (dm: Page) => button(dm, 'Open the players’ window');
const rolls = (players: Page) => players.getByRole('log').getByRole('article');
const party = (players: Page) => players.getByRole('listitem');

async function openPlayers(dm: Page, open = () => opener(dm).click()) {
  await dm.context().addInitScript(eavesdrop);
  const [players] = await Promise.all([dm.waitForEvent('popup'), open()]);
  await party(players).first().waitFor();
  return players;
}

async function undo(dm: Page, until: string) {
  await dm.keyboard.press('ControlOrMeta+z');
  await heading(dm, until).waitFor();
}

test('nothing secret reaches the players’ window while the party is lost', async ({ waylog }) => {
  const legs = [
    { name: 'The Moor', miles: 7310, dc: 12, lore: 'A wyrm sleeps here.' },
    { name: 'The Hidden Vale', miles: 5, dc: 25 },
  ];
  const dm = await openTable(waylog, [
    ...onTheRoad({ dice: 'real', skill: 3 }),
    { type: 'ChangeLegs', legs },
    { type: 'WriteNote', text: 'Cor is a doppelganger.', secret: true },
  ]);
  const requests = [];
  dm.context().on('request', (request) => requests.push(request));
  const players = await openPlayers(dm);
  await playOn(dm).click();
  await expect(party(players).first()).toContainText('Guide');
  await expect(players.getByRole('status')).toHaveText(/Waiting for\s+Ash Survival/);
  await button(dm, 'Copy the open rolls as a message').click();
  await dm.getByText('Copied.').first().waitFor();
  // Electron lets a page write to the clipboard, but not read it.
  if (waylog.shell === 'chromium')
    expect(await dm.evaluate(() => navigator.clipboard.readText())).toContain(
      'Ash: Survival (1d20)',
    );

  /** Plays a stretch, and gives all that the players' window was sent for it and then holds. */
  async function stretch(guide: string) {
    const before = (await noted(players)).heard.length;
    await rollFor(dm, 'Finding the way', 'Ash', guide);
    await rollFor(dm, 'Scouting ahead', 'Bree', '8');
    await heading(dm, 'An encounter').waitFor();
    await expect(rolls(players)).toHaveText([/Bree\s+Scouting ahead.*Stealth \+3.*Total 11/s]);
    return { heard: (await noted(players)).heard.slice(before), html: await players.content() };
  }

  const lost = await stretch('2');
  await expect(route(dm)).toContainText('10 miles off course');
  await expect(rolls(players).getByRole('img', { name: 'd20: 8' })).toBeVisible();
  // The Scout is awaited, and rolls. Nothing is told of the Guide's roll.
  expect(lost.heard.map(({ view }) => view.awaited?.[0].name)).toEqual(['Bree', undefined]);

  const { heard, sent, locks, databases } = await noted(players);
  const { seed } = JSON.parse((await fileText(waylog)).split('\n')[0]);
  const secrets = `\\bdc\\b|fortitude|margin|outcome|fail|course|astray|miles|73[12]\\d|encounter|wyrm|vale|doppel|finding|\\b${seed}\\b`;
  const html = await players.locator('body').evaluate((body) => {
    const copy = body.cloneNode(true) as Element;
    for (const drawing of copy.querySelectorAll('path')) drawing.remove();
    return copy.outerHTML;
  });
  for (const held of [JSON.stringify(heard.map(({ view }) => view)), html]) {
    expect(held).toContain('The Moor');
    expect(held).not.toMatch(new RegExp(secrets, 'i'));
  }

  // Nor can it read or write for itself.
  const asked = requests.filter((request) => request.url().includes('/api/'));
  expect(asked.length).toBeGreaterThan(0);
  expect(asked.filter((request) => request.frame().page() !== dm)).toEqual([]);
  expect(databases).toEqual([]);
  expect(locks).toEqual([sent[0].from, heard[0].from]);
  expect(sent).toEqual([{ kind: 'watching', from: expect.stringMatching(/^window-/) }]);

  // The same stretch on the right road gives the players the same, to the letter.
  await undo(dm, 'Scouting ahead');
  await undo(dm, 'Finding the way');
  await expect(players.getByRole('status')).toContainText('Ash');
  await expect(rolls(players)).toHaveCount(0);
  expect(await stretch('19')).toEqual(lost);
  await expect(route(dm)).not.toContainText('off course');
});

test('shows nothing of a contest until its verdict', async ({ waylog }) => {
  const dm = await openHistory(waylog, (await onTheMoor()).log.records);
  const players = await openPlayers(dm);
  await pickFailedRoll(dm);
  await button(dm, 'Contest').click();
  await dm.getByLabel('Extra bonus').fill('4');
  await button(dm, 'Replay').click();
  await button(dm, 'Record wounds').click();
  await dm.getByLabel('Bree: Hit points').fill('-9');
  await dm.keyboard.press('Enter');
  await button(dm, 'Let the app answer the rest').click();
  await button(dm, 'Finish the replay').waitFor();
  await expect(party(players).nth(1)).toContainText('HP 30/30');
  expect((await noted(players)).heard).toHaveLength(1);

  await button(dm, 'Finish the replay').click();
  await expect(party(players).nth(1)).toContainText('HP 21/30');
  // It was the Guide's roll, which they never saw.
  await expect(players.getByRole('region', { name: 'A contested roll' })).toBeHidden();
  expect((await noted(players)).heard).toHaveLength(2);
});

test('outlasts a reload of either window, and costs nothing once closed', async ({ waylog }) => {
  const dm = await openTable(waylog, onTheRoad());
  await dm.keyboard.press('?');
  await expect(dm.getByRole('dialog')).toContainText(/Open the players’ window\s+V/);
  await dm.keyboard.press('Escape');
  const players = await openPlayers(dm, () => dm.keyboard.press('v'));
  await opener(dm).click();

  await players.reload();
  await expect(party(players)).toHaveCount(3);
  await dm.reload();
  await playOn(dm).click();
  await expect(rolls(players).first()).toContainText('The day’s march');
  expect(dm.context().pages()).toHaveLength(2);

  await dm.getByRole('button', { name: 'Change to light' }).click();
  await dm.getByRole('button', { name: 'Change to dark' }).click();
  await expect(players.locator('html')).toHaveCSS('color-scheme', 'dark');
  await expectAccessible(players);
  await players.keyboard.press('f');
  await expect(button(players, 'Leave the full screen (F)')).toBeVisible();

  await players.close();
  const stillWaiting = async () => (await navigator.locks.query()).pending;
  await expect.poll(() => dm.evaluate(stillWaiting)).toEqual([]);
  // Dexie has a channel of its own.
  const shown = async () => (await noted(dm)).sent.filter(({ kind }) => kind === 'showing').length;
  const before = await shown();
  expect(before).toBeGreaterThan(0);
  await playOn(dm).click();
  await heading(dm, 'Dawn').waitFor();
  expect(await shown()).toBe(before);
});

test('says when no campaign is open, and when the DM’s window has closed', async ({ waylog }) => {
  test.skip(waylog.shell === 'electron', 'Closing the DM’s window quits the app.');
  const dm = await waylog.start();
  const address = dm.url();
  const [players] = await Promise.all([dm.waitForEvent('popup'), opener(dm).click()]);
  await expect(heading(players, 'No campaign is open')).toBeVisible();
  await dm.close();
  await expect(heading(players, 'The DM’s window is closed')).toBeVisible();
  await expectAccessible(players);
  await (await players.context().newPage()).goto(address);
  await expect(heading(players, 'No campaign is open')).toBeVisible();
});

/** Whatever is cut off by the window's edge, or spills out of its own row. */
function overflowing() {
  const rows = [...document.querySelectorAll('html, header, li, article')];
  return rows
    .filter(
      (row) => row.scrollWidth > row.clientWidth + 1 || row.scrollHeight > row.clientHeight + 1,
    )
    .map((row) => row.textContent);
}

for (const size of [1, 10]) {
  test(`holds a party of ${size} with long names, on a long journey and after`, async ({
    waylog,
  }) => {
    const name = (index) => `<b>${index}</b> ${'Valdemar-Oakenshield '.repeat(5)}`.trim();
    const [{ sheet }] = fourTravellers('app', 20);
    const dm = await openTable(waylog, [
      ...Array.from({ length: size }, (_, index) => ({
        type: 'AddCharacter' as const,
        sheet: { ...sheet, name: name(index), level: 20, maxHp: 300 },
        exhaustion: 2,
      })),
      { type: 'SetWeather', weather: 'downpour' },
      {
        type: 'StartJourney',
        name: name(''),
        rules: 'long',
        legs: [{ name: name(''), miles: 300, dc: 5 }],
      },
    ]);
    const players = await openPlayers(dm);
    await playOn(dm).click();
    await expect(rolls(players).first()).toContainText('Planning the route');
    await expect(party(players)).toHaveCount(size);
    await expect(party(players).first()).toContainText(name(0));
    await players.emulateMedia({ reducedMotion: 'reduce' });
    for (const [width, height] of [
      [1280, 720],
      [1920, 1080],
    ]) {
      await players.setViewportSize({ width, height });
      await expect.poll(() => players.evaluate(overflowing)).toEqual([]);
    }
    await expectAccessible(players);

    await more(dm, 'Abandon the journey');
    await dm.getByLabel('Reason').press('Enter');
    await expect(players.getByText('Between journeys')).toBeVisible();
  });
}
