import { existsSync } from 'node:fs';
import { cp, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pressInPage } from '../main/electron/menu';
import { expect, test } from './fixtures';

async function openSample(page) {
  await page.getByRole('button', { name: 'Open the sample campaign' }).click();
  await page.getByRole('log').waitFor();
}

test('Edit, Undo and Redo move play, but leave typing to the field', async ({ page, waylog }) => {
  // Chromium has no menu, so there the menu's script is run as the menu would run it.
  const choose = (way) =>
    waylog.electron?.evaluate(({ BrowserWindow, Menu }, id) => {
      const [window] = BrowserWindow.getAllWindows();
      Menu.getApplicationMenu().getMenuItemById(id).click({}, window, window.webContents);
    }, way) ?? page.evaluate(pressInPage(way, false));
  const redo = page.getByRole('button', { name: 'Redo' });
  await openSample(page);
  await page.keyboard.press('r');
  await page.getByRole('dialog').getByRole('textbox').first().focus();
  // Nothing in the page takes the key here, which is the menu's cue to undo typing.
  expect(await page.evaluate(pressInPage('undo', false))).toBe(true);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  // A note's editor keeps a history of its own.
  await page.keyboard.press('n');
  const note = page.getByRole('textbox', { name: 'Note' }).and(page.locator('[contenteditable]'));
  await note.fill('Wolves');
  await choose('undo');
  await expect(note).not.toContainText('Wolves');
  await note.fill('Wolves');
  await page.getByRole('button', { name: 'Save note' }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await choose('undo');
  await expect(redo).toBeEnabled();
  await choose('redo');
  await expect(redo).toBeDisabled();
});

test.describe('in Electron alone', () => {
  test.skip(({ shell }) => shell !== 'electron', 'These are the shell’s own.');

  test('V brings back a players’ window that is out of sight', async ({ page, waylog }) => {
    await openSample(page);
    const [popup] = await Promise.all([page.waitForEvent('popup'), page.keyboard.press('v')]);
    await popup.getByRole('heading').first().waitFor();
    const players = await waylog.electron.browserWindow(popup);
    await players.evaluate((window) => window.hide());
    await page.keyboard.press('v');
    await expect.poll(() => players.evaluate((window) => window.isVisible())).toBe(true);
    expect(waylog.electron.windows()).toHaveLength(2);
  });

  test('the save dialog is titled with the file’s name', async ({ page, waylog }) => {
    await openSample(page);
    await page.getByRole('link', { name: 'Data' }).click();
    const seen = await waylog.electron.evaluateHandle(({ session }) => ({
      title: new Promise((resolve) =>
        session.defaultSession.once('will-download', (_event, item) =>
          resolve(item.getSaveDialogOptions().title),
        ),
      ),
    }));
    const { name } = await waylog.download(() =>
      page.getByRole('button', { name: 'Export the campaign' }).click(),
    );
    expect(await seen.evaluate(({ title }) => title)).toBe(`Save ${name}`);
  });

  test('the menu can close a window', async ({ page, waylog }) => {
    await expect(page).toHaveTitle(/Waylog/);
    const roles = await waylog.electron.evaluate(({ Menu }) =>
      Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu.items.map((i) => i.role)),
    );
    expect(roles).toContain('close');
  });

  test('a profile that release 1 left in the data folder is moved out', async ({
    page,
    waylog,
  }) => {
    await openSample(page);
    await page.evaluate(() => localStorage.setItem('kept', 'yes'));
    await waylog.stop();
    expect((await readdir(waylog.home)).filter((name) => name.startsWith('.'))).toEqual([]);
    const former = join(waylog.home, '.window');
    await cp(waylog.profile, former, { recursive: true });
    await rm(waylog.profile, { recursive: true });

    const again = await waylog.start();
    await again.getByRole('log').waitFor();
    expect(await again.evaluate(() => localStorage.getItem('kept'))).toBe('yes');
    expect(existsSync(former)).toBe(false);
  });
});
