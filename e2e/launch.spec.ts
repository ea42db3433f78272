import { expect, expectAccessible, test } from './fixtures';

test('opens, and keeps the browser’s storage across a restart', async ({ page, waylog }) => {
  await expect(page).toHaveTitle(/Waylog/);
  await page.evaluate(
    () => new Promise((resolve) => (indexedDB.open('kept').onsuccess = () => resolve(null))),
  );
  const reopened = await waylog.restart();
  const names = await reopened.evaluate(async () =>
    (await indexedDB.databases()).map((db) => db.name),
  );
  expect(names).toContain('kept');
});

test('the policy stops inline scripts and other origins, and the fixture notices', async ({
  page,
  waylog,
}) => {
  const ran = await page.evaluate(async () => {
    const script = document.createElement('script');
    script.textContent = 'window.ran = true';
    document.head.append(script);
    const fetched = await fetch('data:,text').then(
      () => true,
      () => false,
    );
    setTimeout(() => {
      throw new Error('Uncaught');
    });
    return { script: 'ran' in window, fetched };
  });
  expect(ran).toEqual({ script: false, fetched: false });
  await expect
    .poll(() => waylog.faults.toSorted())
    .toEqual([
      expect.stringMatching(/^Page error: .*Uncaught/),
      expect.stringMatching(/^Policy breach: connect-src/),
      expect.stringMatching(/^Policy breach: script-src/),
    ]);
  waylog.faults.length = 0;
});

test('the accessibility scan notices a fault, on a page it has scanned before', async ({
  page,
}) => {
  await page.getByRole('main').getByRole('heading', { level: 1, name: 'Campaigns' }).waitFor();
  await expectAccessible(page);
  await page.getByRole('main').evaluate((main) => main.append(document.createElement('button')));
  await expect(expectAccessible(page)).rejects.toThrow('button-name');
});

test('an open tab carries on once the restarted host’s address is opened', async ({
  page,
  waylog,
}) => {
  test.skip(waylog.shell === 'electron', 'Only browser mode has a separate host.');
  const status = () =>
    page.evaluate(() =>
      fetch('./').then(
        (reply) => reply.status,
        () => 'gone',
      ),
    );
  await waylog.stopHost('SIGKILL');
  expect(await status()).toBe('gone');
  await waylog.startHost();
  expect(await status()).toBe(200);
});

test('says that Waylog has stopped when a screen or a dialog cannot be fetched', async ({
  page,
  waylog,
}) => {
  test.skip(waylog.shell === 'electron', 'Only browser mode has a separate host.');
  await page.getByRole('button', { name: 'Open the sample campaign' }).click();
  await page.getByRole('log').waitFor();
  await waylog.stopHost();
  await page.keyboard.press('p');
  await expect(page.getByText('Waylog has stopped').first()).toBeVisible();
  await page.getByRole('link', { name: 'Party' }).click();
  await expect(page.getByRole('main').getByRole('alert')).toContainText('Waylog has stopped');
  await waylog.startHost();
  await page.getByRole('button', { name: 'Reload' }).click();
  await page.getByRole('heading', { name: 'Party', level: 1 }).waitFor();
});

test('starts again after being killed outright', async ({ waylog }) => {
  await waylog.start();
  await waylog.kill();
  await expect(await waylog.start()).toHaveTitle(/Waylog/);
});

test('saves a file from a Blob', async ({ page, waylog }) => {
  const saved = await waylog.download(() =>
    page.evaluate(() => {
      const href = URL.createObjectURL(new Blob(['Día 1']));
      Object.assign(document.createElement('a'), { href, download: 'day.md' }).click();
    }),
  );
  expect(saved).toMatchObject({ name: 'day.md', text: 'Día 1' });
});

test('About carries the attribution that both reference documents ask for', async ({ page }) => {
  await page.getByRole('link', { name: 'About' }).click();
  for (const version of ['5.1', '5.2.1']) {
    await expect(page.getByRole('main')).toContainText(
      `System Reference Document ${version} ("SRD ${version}") by Wizards of the Coast LLC`,
    );
    await expect(page.getByRole('main')).toContainText(
      `The SRD ${version} is licensed under the Creative Commons Attribution 4.0`,
    );
  }
});
