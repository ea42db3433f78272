import type { Page } from '@playwright/test';
import { four, openTestCampaign, playUntil } from '../src/campaign/testing/table';
import { GREGORIAN } from '../src/model/calendar/presets';
import { expect, expectAccessible, test, type Waylog } from './fixtures';
import {
  button,
  entry,
  fileText,
  onTheMoor,
  openHistory,
  pickFailedRoll,
  record,
  toHistory,
} from './fixtures/moor';

const figure = (page: Page, name: string) =>
  page.getByRole('table', { name: 'Both futures' }).getByRole('row', { name }).getByRole('cell');
const claimed = (page: Page) => page.getByRole('region', { name: 'As claimed' });

async function contest(waylog: Waylog) {
  const page = await openHistory(waylog, (await onTheMoor()).log.records);
  await pickFailedRoll(page);
  await button(page, 'Contest').click();
  await claimed(page).waitFor();
  return page;
}

async function contestOf(waylog: Waylog, { log }, key: string) {
  const { n } = log.records.find(({ command }) => command?.key === key);
  const page = await openHistory(waylog, log.records);
  await page.evaluate((hash) => (location.hash = hash), `#/history?entry=${n}`);
  await button(page, 'Contest').click();
  return page;
}

test('replays a Guide’s roll from three days back, and keeps both versions', async ({ waylog }) => {
  let page = await contest(waylog);
  await page.getByLabel('Faces, or =total').fill('12');
  await page.getByLabel('The claim').fill('It was a 12, not a 2');
  await expect(figure(page, 'Arrival')).toHaveText([
    'Due 6 June 2024',
    'Due 5 June 2024 1 day sooner',
  ]);
  await expect(page.getByRole('rowheader', { name: '3 June assumed' })).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Replay').click();
  await expect(page.getByText('Replaying 3 June 2024. This was never asked before.')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'An encounter', exact: true })).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('How it ended').fill('Bog lights, and nothing worse.');
  await page.keyboard.press('Enter');
  await button(page, 'Finish the replay').click();
  await expect(record(page)).toContainText('(It was a 12, not a 2), and play is replayed');

  page = await toHistory(await waylog.restart());
  await expect(record(page)).toContainText('40 miles to go, due 5 June');
  await page.getByLabel('Search the history').fill('bog lights');
  await expect(entry(page, 'Bog lights')).toBeVisible();
  await page.getByLabel('Search the history').clear();
  await pickFailedRoll(page);
  await expect(
    record(page).getByRole('list', { name: 'Versions' }).getByRole('listitem'),
  ).toHaveText([
    /Replaced by a replay.*2 \+ 5 = 7 against DC 10/s,
    /The present.*12 \+ 5 = 17 against DC 10/s,
  ]);
  await expect(record(page).getByRole('list', { name: 'Contests' })).toContainText('It was a 12');
  await expect(button(page, 'Contest')).toBeHidden();

  await page.getByRole('button', { name: /^Undo/ }).click();
  await button(page, 'Return to the present').click();
  await expect(record(page)).toContainText('50 miles to go, due 6 June');
});

test('names the days of a replay by the calendar now in use', async ({ waylog }) => {
  const campaign = await onTheMoor();
  const today = { year: 1066, month: 9, day: 14 };
  await campaign.ledger.act((action) =>
    action.give({ type: 'SetCalendar', calendar: GREGORIAN, today }),
  );
  const page = await contestOf(waylog, campaign, '1/1/guide/1');
  await page.getByLabel('Faces, or =total').fill('12');
  await button(page, 'Replay').click();
  await expect(page.getByText('Replaying 13 October 1066.')).toBeVisible();
  await expect(page.getByRole('log')).toContainText('Day 3 · 13 October');
});

test('leaves nothing behind when a replay is cancelled midway', async ({ waylog }) => {
  const page = await contest(waylog);
  const before = await fileText(waylog);
  await page.getByLabel('Extra bonus').fill('4');
  await button(page, 'Replay').click();
  await button(page, 'Record wounds').click();
  await page.getByLabel('Bree: Hit points').fill('-9');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('log')).toContainText('Bree loses 9 hit points');
  await button(page, 'Let the app answer the rest').click();
  await expect(figure(page, 'Bree 30 hit points')).toHaveText([/^30 hit/, /^21 hit/]);
  await button(page, 'Cancel the replay').click();
  await expect(page.getByLabel('Extra bonus')).toHaveValue('4');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await fileText(waylog)).toBe(before);

  // The question views answer the campaign itself again.
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await page.getByRole('button', { name: 'Play on' }).click();
  await expect.poll(() => fileText(waylog)).toContain('"key":"1/4/dawn"');
});

test('logs a reroll before it is shown, and upholds the roll', async ({ waylog }) => {
  const page = await contest(waylog);
  await page.keyboard.press('r');
  await expect(claimed(page).getByRole('img')).toBeVisible();
  expect(await fileText(waylog)).toContain('"type":"Rerolled"');
  await button(page, 'Uphold').click();
  await expect(record(page)).toContainText('(A reroll), and the roll is upheld');
  await expect(record(page)).toContainText('50 miles to go');
});

test('keeps the story, with a correction that can be edited', async ({ waylog }) => {
  const page = await contestOf(waylog, await onTheMoor(), '1/3/daily/c4');
  await page.getByLabel('Faces, or =total').fill('21');
  await expect(page.getByRole('alert')).toHaveText('A d20 has no 21: enter 1 to 20.');
  await expect(button(page, 'Keep the story')).toBeDisabled();
  await page.getByLabel('Faces, or =total').fill('1');
  await button(page, 'Keep the story').click();
  await expect(page.getByLabel('Dun: Exhaustion')).toHaveValue('+1');
  await expectAccessible(page);
  await page.getByLabel('Rations', { exact: true }).fill('some');
  await button(page, 'Apply the correction').click();
  await expect(page.getByLabel('Rations', { exact: true })).toHaveAttribute('aria-invalid', 'true');
  await page.getByLabel('Rations', { exact: true }).fill('25');
  await page.getByLabel('Ash: Hit points').fill('+50');
  await button(page, 'Apply the correction').click();
  await expect(record(page)).toContainText('25 rations');
  await expect(record(page).getByRole('row', { name: 'Dun Exhaustion 1 of 6' })).toBeVisible();

  await entry(page, 'the story is kept').click();
  await expect(record(page).getByRole('listitem')).toContainText(['Dun: exh', 'Rations −3.']);
  await expect(record(page)).not.toContainText('+50');
});

test('offers to play on to where the preview ended', async ({ waylog }) => {
  const campaign = await openTestCampaign();
  await campaign.ledger.act((action) => {
    const legs = [{ name: 'The moor', miles: 20, dc: 10 }];
    action.give({ type: 'StartJourney', name: 'Out', rules: 'daily', legs });
    playUntil(action, null);
  });
  const page = await contestOf(waylog, campaign, '1/1/guide/2');
  await page.getByLabel('Extra bonus').fill('-20');
  await expect(figure(page, 'Arrival').last()).toContainText('Arrived 2 June');
  await button(page, 'Replay').click();
  await button(page, 'Play on to where the preview ended').click();
  await button(page, 'Let the app answer the rest').click();
  await expect(figure(page, 'Arrival').last()).toContainText('Arrived');
  await button(page, 'Finish the replay').click();
  await expect(record(page)).toContainText('play is replayed');
});

test('asks for the die that a real roll now lacks', async ({ waylog }) => {
  const page = await contestOf(waylog, await onTheMoor(), '1/3/daily/c2');
  await page.getByLabel('Faces, or =total').fill('1');
  await button(page, 'Replay').click();
  await expect(page.getByText('This roll now takes more dice.')).toBeVisible();
  await expect(page.getByLabel('1 more face')).toBeFocused();
  await page.keyboard.type('14');
  await page.keyboard.press('Enter');
  await button(page, 'Finish the replay').click();
  await expect(entry(page, 'disadvantage (exhaustion 1): 14 + 0')).toContainText('18');
});

test('stops at a watch held by somebody now dead, and lists what is set aside', async ({
  waylog,
}) => {
  const page = await contestOf(waylog, await onTheMoor({ Dun: { exhaustion: 5 } }), '1/3/daily/c4');
  await page.getByLabel('DC', { exact: true }).fill('19');
  await expect(figure(page, 'Dun 15 hit points').last()).toHaveText('Dead');
  await button(page, 'Replay').click();
  await expect(page.getByText('no longer works. Dun is dead.')).toBeVisible();
  await page.getByRole('button', { name: 'Play on' }).click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toContainText(['Dun is dead']);
  await button(page, 'Finish the replay').click();
  await expect(record(page).getByRole('row', { name: 'Dun Dead' })).toBeVisible();
});

test('replays a round of a long journey', async ({ waylog }) => {
  const campaign = await openTestCampaign({ party: four(), rations: 200 });
  await campaign.ledger.act((action) => {
    const legs = [{ name: 'The steppe', miles: 300, dc: 10 }];
    action.give({ type: 'StartJourney', name: 'East', rules: 'long', legs });
    playUntil(action, null);
  });
  const { key } = campaign.log.records.find(({ command }) => command?.type === 'Roll').command;
  const page = await contestOf(waylog, campaign, key);
  await page.getByLabel('Faces, or =total').fill('=2');
  await page.getByLabel('Natural 1').check();
  await expect(figure(page, 'Arrival').last()).toContainText('later');
  await button(page, 'Replay').click();
  await button(page, 'Let the app answer the rest').click();
  await button(page, 'Finish the replay here').click();
  await expect(record(page)).toContainText('play is replayed');
});

test('adds Guidance to the roll just made, from the play screen, by keyboard', async ({
  waylog,
}) => {
  const { log, ledger } = await onTheMoor();
  await ledger.act((action) => playUntil(action, 'scout/1', { '4/guide/1': [6] }));
  const page = await openHistory(waylog, log.records);
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(page.getByRole('log')).toContainText('Failed by 1');
  await page.keyboard.press('x');
  await expectAccessible(page);
  await page.keyboard.press('1');
  await claimed(page).waitFor();
  await page.keyboard.press('g');
  await expect(button(page, 'Replay')).toBeEnabled();
  await page.keyboard.press('Control+Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('log')).toContainText(
    /\(Guidance, d4\) = \d+ against DC 12\.\s+Passed/,
  );
  await expect(page.getByRole('heading', { name: 'Scouting ahead' })).toBeVisible();
});

test('rerolls from the play log: the app’s dice at once, and real ones as typed', async ({
  waylog,
}) => {
  const { log, ledger } = await onTheMoor();
  await ledger.act((action) => playUntil(action, 'guide/2', { '4/scout/1': {} }));
  const page = await openHistory(waylog, log.records);
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await button(page, 'Reroll: Ash').last().click();
  await expect(page.getByLabel('Faces, or =total')).toBeFocused();
  expect(await fileText(waylog)).not.toContain('"type":"Rerolled"');
  await page.keyboard.press('Escape');
  await button(page, 'Reroll: Bree').last().click();
  await expect(claimed(page).getByRole('img')).toBeVisible();
  expect(await fileText(waylog)).toContain('"type":"Reroll","key":"1/4/scout/1"');
});

test('an old roll’s nearest days come first, and nothing waits for the rest', async ({
  waylog,
}) => {
  const campaign = await openTestCampaign({ rations: 2000 });
  await campaign.ledger.act((action) => {
    const legs = [{ name: 'The moor', miles: 9000, dc: 5 }];
    action.give({ type: 'StartJourney', name: 'Out', rules: 'daily', legs });
    playUntil(action, '130/dawn');
  });
  const page = await contestOf(waylog, campaign, '1/1/guide/1');
  /** Holds back whatever the window asks of a worker by one of these names. */
  const holdBack = (...names: string[]) =>
    page.evaluate((held) => {
      const post = (globalThis.post ??= Worker.prototype.postMessage);
      Worker.prototype.postMessage = function (message, ...rest) {
        if (!held.includes(message.path?.[0])) post.call(this, message, ...rest);
      };
    }, names);

  await holdBack('preview', 'follow');
  await page.getByLabel('Extra bonus').fill('-30');
  await expect(page.getByRole('rowheader', { name: 'The nearest days' })).toBeVisible();
  await button(page, 'Keep the story').click();
  await expect(page.getByText('is not known yet')).toBeVisible();
  await button(page, 'Back').click();
  await button(page, 'Cancel').click();
  await expect(page.getByText('The preview is cancelled.')).toBeVisible();
  await expectAccessible(page);

  const before = await fileText(waylog);
  await button(page, 'Replay').click();
  await button(page, 'Cancel').click();
  await expect(page.getByRole('dialog').getByRole('progressbar')).toBeHidden();
  await holdBack();
  await button(page, 'Show both futures').click();
  await expect(figure(page, 'Arrival').last()).toContainText('later');
  await button(page, 'Replay').click();
  await expect(record(page)).toContainText('play is replayed');
  const added = (await fileText(waylog)).slice(before.length);
  expect(added.match(/"kind":"variant"/g)?.length).toBeGreaterThan(1000);

  const again = await toHistory(await waylog.restart());
  await expect(entry(again, 'play is replayed')).toBeVisible();
  await again.getByRole('button', { name: /^Undo/ }).click();
  await expect(again.getByText('Undone: the replay.')).toBeVisible();
});
