import type { Locator, Page } from '@playwright/test';
import { expect, test } from '../fixtures';
import { go } from '../fixtures/planner';
import { FORMS, type Walk } from './forms';
import { SCENES } from './scenes';

async function openForm(page: Page, { open }: Walk) {
  await page.getByRole('main').getByRole('heading').first().waitFor();
  await open?.(page);
}

/** By way of another screen, which closes the last form and is quicker than a reload. */
async function turnAndOpen(page: Page, walk: Walk) {
  if (await page.locator('dialog:modal').count()) await page.keyboard.press('Escape');
  for (const screen of ['about', walk.at ?? 'play']) await go(page, screen);
  await openForm(page, walk);
}

async function reloadAndOpen(page: Page, walk: Walk) {
  await page.evaluate((screen) => history.replaceState(null, '', `#/${screen}`), walk.at ?? 'play');
  await page.reload();
  await openForm(page, walk);
}

/** Within the uppermost dialog, if one is open. */
function control(page: Page, label: string) {
  const reachable = page.locator(
    ':is(dialog:modal, body:not(:has(dialog:modal))) :is(input, select, textarea, [contenteditable])',
  );
  return page.getByLabel(label, { exact: true }).and(reachable).last();
}

const shown = (field: Locator) =>
  field.evaluate((element: HTMLInputElement | HTMLSelectElement) => {
    if (element instanceof HTMLSelectElement) return element.selectedOptions[0]?.label;
    if (element.isContentEditable) return element.textContent;
    return ['checkbox', 'radio'].includes(element.type) ? element.checked : element.value;
  });

async function enter(field: Locator, value: string | boolean) {
  if (typeof value === 'boolean') await field.setChecked(value);
  else if (await field.evaluate((element) => element.matches('select')))
    await field.selectOption({ label: value });
  else await field.fill(value);
}

for (const [scene, openScene] of Object.entries(SCENES)) {
  test(`every form finds its draft after a reload: ${scene}`, async ({ waylog }) => {
    test.slow();
    const page = await openScene(waylog);
    await page.getByRole('main').waitFor();
    for (const [name, walk] of Object.entries(FORMS).filter(([, each]) => each.scene === scene)) {
      await test.step(name, async () => {
        await turnAndOpen(page, walk);
        for (const [label, value] of Object.entries(walk.fill)) {
          expect(await shown(control(page, label)), `${name}: “${label}” at first`).not.toBe(value);
          await enter(control(page, label), value);
        }
        await reloadAndOpen(page, walk);
        for (const [label, value] of Object.entries(walk.fill)) {
          await expect
            .poll(() => shown(control(page, label)), { message: `${name}: “${label}”` })
            .toBe(value);
        }
      });
    }
  });
}
