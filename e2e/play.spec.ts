import type { CommandInput } from '../src/campaign/vocabulary';
import { expect, expectAccessible, test } from './fixtures';
import {
  heading,
  logged,
  member,
  more,
  onTheRoad,
  openTable,
  playOn,
  route,
} from './fixtures/table';

const NO_SCOUT = {
  type: 'Choose',
  key: '1/1/dawn',
  answer: {
    topic: 'dawn',
    pace: 'normal',
    badWeather: false,
    guide: 'c1',
    scout: null,
    cartographer: null,
  },
} as const;
const WOLVES = {
  type: 'SaveTable',
  table: {
    name: 'Moorland',
    formula: '1d2',
    rows: [
      { from: 1, to: 1, text: 'Wolves' },
      { from: 2, to: 2, text: 'A lost pedlar' },
    ],
  },
} satisfies CommandInput;

test('a quiet day takes at most three actions', async ({ waylog }) => {
  const page = await openTable(waylog, onTheRoad());
  const dateline = page.getByRole('heading', { level: 1 });
  let actions = 0;
  while ((await dateline.innerText()).includes('Day 1')) {
    const before = await page.getByRole('log').innerText();
    await page.keyboard.press('Enter');
    actions++;
    await expect(page.getByRole('log')).not.toHaveText(before, { useInnerText: true });
  }
  expect(actions).toBeLessThanOrEqual(3);
  await expect(dateline).toHaveText('Day 2 · 2 June 1492');
  await expect(route(page)).toContainText('40 miles to go');
});

test('the log shows its end, scrolls back, and returns with the next action', async ({
  waylog,
}) => {
  const page = await openTable(waylog, onTheRoad());
  const log = page.getByRole('log');
  for (const question of ['Dawn', 'Dusk', 'Dawn', 'Dusk', 'Dawn']) {
    await heading(page, question).waitFor();
    await playOn(page).click();
  }
  await expect(log.getByText(/arrive/)).toBeInViewport();
  await log.press('Home');
  await expect(log).toContainText('Ash joins the party.');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(log.getByText('Day 3 · 3 June')).toBeInViewport();
});

test('a double click logs one entry', async ({ waylog }) => {
  const page = await openTable(waylog, onTheRoad());
  await playOn(page).dblclick();
  await expect(heading(page, 'Dusk')).toBeVisible();

  // The second click of a slower pair lands on the next question's button.
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.getByRole('button', { name: 'Note' }).click();
  await page.getByLabel('Note', { exact: true }).fill('Smoke to the north.');
  await page.getByRole('button', { name: 'Save note' }).dblclick();
  await expect(page.getByRole('log')).toContainText('Private note: Smoke to the north.');

  await expect(heading(page, 'Dusk')).toBeVisible();
  expect(await logged(waylog, 'WriteNote')).toHaveLength(1);
  const keys = (await logged(waylog, 'Choose')).map(({ key }) => key);
  expect(keys.filter((key) => /dawn|dusk/.test(String(key)))).toEqual(['1/1/dawn']);
});

test('two roles at once, or no Guide, is refused beside the field', async ({ waylog }) => {
  const page = await openTable(waylog, onTheRoad());
  const scout = page.getByRole('combobox', { name: 'Scout' });
  await scout.selectOption({ label: 'Ash (+0)' });
  await playOn(page).click();
  await expect(scout).toHaveAccessibleDescription('Ash cannot be both Guide and Scout.');

  const guide = page.getByRole('combobox', { name: 'Guide' });
  await guide.selectOption({ label: 'Nobody' });
  await playOn(page).click();
  await expect(guide).toHaveAccessibleDescription('The party needs a Guide.');
  await expect(scout.locator(':checked')).toHaveText('Ash (+0)');
  expect(await logged(waylog, 'Choose')).toEqual([]);
});

test('an encounter is picked, fought and noted, and its wounds are tended', async ({ waylog }) => {
  const roll = { type: 'Roll', key: '1/1/guide/1' } as const;
  const page = await openTable(waylog, [WOLVES, ...onTheRoad(), NO_SCOUT, roll]);
  await page.getByRole('button', { name: 'Pick from a table' }).click();
  await page.getByLabel('Row').selectOption({ label: '1: Wolves' });
  await page.getByRole('button', { name: 'Use this' }).click();
  await expect(page.getByRole('figure')).toContainText('Wolves');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Record wounds' }).click();
  await page.getByLabel('Ash: Hit points').fill('12');
  await page.getByLabel('Bree: Hit points').fill('-3');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(member(page, 'Ash')).toContainText('HP 12/20');
  expect((await logged(waylog, 'Correct')).at(-1)).toMatchObject({
    tie: '1/1/encounter/1',
    party: [{ hp: -8 }, { hp: -3 }],
  });

  await page.getByLabel('How it ended').fill('Driven off with fire.');
  await playOn(page).click();
  await expect(page.getByRole('log')).toContainText('Note: Driven off with fire.');
  await page.getByRole('button', { name: 'Wave it off' }).click();
  await expect(heading(page, 'Dusk')).toBeVisible();
  await playOn(page).click();

  const spend = page.getByLabel('Ash: Hit Dice to spend');
  await spend.fill('4');
  await spend.press('Enter');
  await expect(spend).toHaveAccessibleDescription('Ash has 3 Hit Dice to spend tonight.');
  await spend.fill('2');
  await spend.press('Enter');
  await expect(member(page, 'Ash')).toContainText('HD 2/3');
});

test('the DM can stop for an ambush and break a quiet night', async ({ waylog }) => {
  const page = await openTable(waylog, onTheRoad());
  await page.getByLabel('Ask me when the Scout could lay an ambush').check();
  await playOn(page).click();
  await page.getByRole('radio', { name: 'Lay an ambush' }).check();
  await playOn(page).click();
  await expect(page.getByRole('region', { name: 'An encounter' })).toContainText('lay in ambush');
  await playOn(page).click();
  await expect(heading(page, 'A chance to ambush')).toBeVisible();
  await playOn(page).click();

  await page.getByLabel('Let me interrupt a quiet night').check();
  await page.getByLabel('Cor fasts').check();
  await playOn(page).click();
  await page.getByRole('radio', { name: 'March on' }).check();
  await expectAccessible(page);
  await playOn(page).click();
  await expect(page.getByRole('log')).toContainText('Nothing for Cor.');
  await expect(route(page)).toContainText('30 miles to go');
});

test('foul weather proposes a difficult day, and keeps the roles picked', async ({ waylog }) => {
  const page = await openTable(waylog, onTheRoad());
  await page.getByRole('combobox', { name: 'Cartographer' }).selectOption({ label: 'Cor (+19)' });
  await page.getByRole('button', { name: 'Weather' }).click();
  await page.getByLabel('Today').selectOption({ label: 'Storm (foul)' });
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByLabel('Bad weather makes the day difficult')).toBeChecked();
  await playOn(page).click();
  await expect(route(page)).toContainText('50 miles to go');
  await expect(member(page, 'Cor')).toContainText('Cartographer');
});

test('a journey is halted, rested from, resumed and abandoned', async ({ waylog }) => {
  const page = await openTable(waylog, onTheRoad());
  await more(page, 'Halt the journey');
  await page.getByLabel('Reason').press('Enter');
  await page.getByRole('button', { name: 'Rest somewhere safe' }).click();
  await page.getByLabel('Nights').fill('3');
  await page.getByLabel('Nights').press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('4 June 1492');
  await page.getByRole('button', { name: 'Restock' }).click();
  await page.getByLabel('Rations to add').fill('9');
  await page.getByRole('button', { name: 'Add rations' }).click();
  await expect(page.getByRole('region', { name: 'The party' })).toContainText('7 days of food');

  await page.getByRole('button', { name: 'Resume the journey' }).click();
  await expect(heading(page, 'Dawn')).toBeVisible();
  await more(page, 'Abandon the journey');
  await page.getByLabel('Reason').press('Enter');
  await expect(page.getByRole('link', { name: 'Plan a journey' })).toBeVisible();
  await expectAccessible(page);
});

test('ten long names fit, by day and by night, in every size of window', async ({ waylog }) => {
  const others = [
    'Featherstonehaugh '.repeat(6),
    'عبد الرحمن بن خالد',
    '山田太郎左衛門',
    'Светлана',
    'Io',
    'Jun',
    'Kit',
  ];
  const joining = others.map((name) => ({ type: 'AddCharacter' as const, sheet: { name } }));
  const page = await openTable(waylog, [...onTheRoad(), ...joining]);
  await playOn(page).click();
  await expect(heading(page, 'Dusk')).toBeVisible();
  const overflow = () =>
    page.getByRole('main').evaluate((main) => ({
      across: main.scrollWidth - main.clientWidth,
      down: main.scrollHeight - main.clientHeight,
    }));

  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
  await expect.poll(overflow).toEqual({ across: 0, down: 0 });
  await expect(member(page, 'Kit')).toBeInViewport();
  await page.setViewportSize({ width: 1024, height: 640 });
  await expect.poll(overflow).toEqual({ across: 0, down: 0 });
  await page.setViewportSize({ width: 640, height: 360 });
  await expect.poll(overflow).toMatchObject({ across: 0 });
});

test('the keys go back to the question after a click on something else', async ({ waylog }) => {
  const page = await openTable(waylog, onTheRoad({ dice: 'real' }));
  await page.getByRole('button', { name: 'After a fight' }).click();
  await page.getByLabel('Ash: Hit points').fill('12');
  await page.keyboard.press('Enter');
  await expect(playOn(page)).toBeFocused();
  await page.keyboard.press('Enter');

  const dice = page.getByRole('textbox', { name: 'Ash: d20' });
  await expect(dice).toBeFocused();
  await page.getByRole('button', { name: 'Note' }).click();
  await page.keyboard.press('Escape');
  await expect(dice).toBeFocused();
  await more(page, 'Restock');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(dice).toBeFocused();
  await page.getByRole('button', { name: /^Theme/ }).click();
  await expect(dice).toBeFocused();
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(playOn(page)).toBeFocused();
});

test('after a fight, less exhaustion revives nobody who is still ticked as dead', async ({
  waylog,
}) => {
  const page = await openTable(waylog, [
    ...onTheRoad(),
    { type: 'Correct', why: 'ruling', party: [{ who: 'c3', exhaustion: 6 }] },
  ]);
  await page.getByRole('button', { name: 'After a fight' }).click();
  await page.getByLabel('Cor: Exhaustion').fill('2');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.getByRole('button', { name: 'After a fight' }).click();
  await expect(page.getByLabel('Cor: Exhaustion')).toHaveAttribute('placeholder', '2 of 6');
  await expect(page.getByLabel('Cor: dead')).toBeChecked();
});
