import type { Page } from '@playwright/test';
import { expect, test } from './fixtures';
import { button, field, turnTo } from './fixtures/planner';
import { heading, logged, openTable } from './fixtures/table';

/** Nobody can fail, so every day is quiet. */
const bonus = { survival: 20, stealth: 20, history: 20, nature: 20, conSave: 20 };

async function givePresets(page: Page, name: string, ...presets: string[]) {
  await page.getByRole('article', { name }).getByRole('button', { name: 'Traits' }).click();
  for (const preset of presets) await button(page, preset).click();
}

async function save(page: Page) {
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

test('a ranger, an outlander, an elf, a druid and a mule cross a forest and a desert', async ({
  waylog,
}) => {
  const page = await openTable(
    waylog,
    ['Wren', 'Hob', 'Ilse', 'Fenn'].map((name) => ({
      type: 'AddCharacter',
      sheet: { name, level: 5, maxHp: 30, bonus },
    })),
  );

  await turnTo(page, 'Party');
  await givePresets(page, 'Wren', 'Natural Explorer');
  await button(page, 'Save').click();
  await expect(page.getByRole('group', { name: 'Countries' })).toContainText('Pick at least one');
  await field(page, 'Forest').check();
  await save(page);
  for (const [name, ...presets] of [
    ['Hob', 'Living off the land'],
    ['Ilse', 'Trance', 'Tiny Hut'],
    ['Fenn', 'Goodberry'],
  ]) {
    await givePresets(page, name, ...presets);
    await save(page);
  }
  await button(page, 'Followers').click();
  await button(page, 'Mule').click();
  await save(page);

  await turnTo(page, 'Plan');
  await field(page, 'Count water').check();
  await field(page, 'Leg 1 name').fill('The Mirewood');
  await field(page, 'Leg 1 miles').fill('40');
  await field(page, 'Leg 1 terrain').selectOption({ index: 1 });
  await field(page, 'Leg 1 country').selectOption('Forest');
  await field(page, 'Leg 1: fresh water').check();
  await page.getByRole('button', { name: 'Add a leg' }).click();
  await field(page, 'Leg 2 name').fill('The Glass');
  await field(page, 'Leg 2 miles').fill('40');
  await field(page, 'Leg 2 country').selectOption('Desert');
  await field(page, 'Leg 2: hot').check();
  const totals = page.getByRole('region', { name: 'Totals' });
  await expect(totals).toContainText('4 days');
  await expect(totals).toContainText('Runs dry on 2 June');
  await button(page, 'Carry 20 gallons').click();
  await expect(totals).not.toContainText('Runs dry');
  await button(page, 'Set out').click();

  await heading(page, 'Dawn').waitFor();
  await page.keyboard.press('Enter');
  await heading(page, 'Dusk').waitFor();
  await expect(page.getByRole('main')).toContainText(
    'Wren knows the forest (Natural Explorer): no roll',
  );
  await field(page, 'Fenn: shift 4').uncheck();
  await field(page, 'Ilse: shift 4').check();
  await expect(field(page, 'Goodberry (Fenn)')).toBeChecked();
  await page.getByRole('button', { name: 'Play on' }).click();

  for (const question of ['Dawn', 'Dusk', 'Dawn', 'Dusk', 'Dawn']) {
    await heading(page, question).waitFor();
    await page.keyboard.press('Enter');
  }
  await heading(page, 'The party has arrived').waitFor();
  expect(await logged(waylog, 'ChangeRoll')).toEqual([]);

  await turnTo(page, 'Journal');
  const journal = page.getByRole('article', { name: 'The journal' });
  await expect(journal).toContainText('Ilse stood two shifts and was none the worse (Trance)');
  await expect(journal).toContainText('Mule');
  await expect(journal).not.toContainText(/hungry|thirsty|exhausted/);
});
