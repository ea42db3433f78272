import type { Page } from '@playwright/test';
import { timeToShow, toPlay } from './clocks';

const MONTH = '[aria-label="The month"] [role=grid]:not([aria-busy=true])';

/** From a press of the button until the changed log is painted, which the app does only once it is stored. */
export function press(page: Page, name: 'Play on' | 'Undo'): Promise<number> {
  return page.evaluate(async (label) => {
    const told = (): string | undefined => document.querySelector('[role=log]')?.textContent;
    const button =
      clocks.button(label) ?? document.querySelector<HTMLElement>('main [type=submit]');
    const [before, began] = [told(), performance.now()];
    button?.click();
    const took = (await clocks.painted(() => told() !== before)) - began;
    // Otherwise this window's animation would be drawn on the other window's time.
    await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
    return took;
  }, name);
}

/** From a press of Contest, through a changed die, until both futures are painted. */
export async function previewContest(page: Page, entry: number): Promise<number> {
  await timeToShow(page, `#/history?entry=${entry}`, '[aria-label=Entries]');
  await page.getByRole('button', { name: 'Contest', exact: true }).waitFor();
  const ms = await page.evaluate(async () => {
    const field = (): HTMLInputElement | null | undefined =>
      [...document.querySelectorAll('label')].find((label) =>
        label.textContent.startsWith('Extra bonus'),
      )?.control as HTMLInputElement;
    const began = performance.now();
    clocks.button('Contest')?.click();
    await clocks.painted(field);
    Object.assign(field() ?? {}, { value: '-30' });
    field()?.dispatchEvent(new Event('input', { bubbles: true }));
    const futures = (): unknown => document.querySelector('dialog [aria-busy=false] table');
    return (await clocks.painted(futures)) - began;
  });
  await page.keyboard.press('Escape');
  await toPlay(page);
  return ms;
}

/** From the play screen to that day's month, filled in. */
export async function openMonth(page: Page, day: number): Promise<number> {
  const ms = await timeToShow(page, `#/timeline?day=${day}`, MONTH);
  await toPlay(page);
  return ms;
}

/** The longest task over 50 ms while scrolling near and far through the history, or 0. */
export async function scrollHistory(page: Page): Promise<number> {
  await timeToShow(page, '#/history', '[aria-label=Entries]');
  await page.locator('progress').waitFor({ state: 'detached', timeout: 0 });
  const list = page.getByRole('region', { name: 'Entries' });
  await list.hover();
  return longestTask(page, async () => {
    for (let turn = 1; turn <= 120; turn++) {
      if (turn % 10 === 0)
        await list.evaluate(
          (each, share) => each.scrollTo(0, share * each.scrollHeight),
          turn / 121,
        );
      await page.mouse.wheel(0, -400);
      await nextFrame(page);
    }
  });
}

/** The same for the timeline: zooming out to the whole campaign and back, panning, and leafing. */
export async function scrollTimeline(page: Page): Promise<number> {
  await timeToShow(page, '#/timeline', MONTH);
  await page.getByRole('slider', { name: 'Day on the band' }).hover();
  return longestTask(page, async () => {
    for (let turn = 0; turn < 40; turn++) {
      await page.keyboard.press(turn < 20 ? '-' : '+');
      await nextFrame(page);
      await page.mouse.wheel(-400, 0);
      await nextFrame(page);
      await page.keyboard.press('PageUp');
      await nextFrame(page);
    }
  });
}

const nextFrame = (page: Page): Promise<number> => page.evaluate(() => clocks.painted(() => true));

async function longestTask(page: Page, work: () => Promise<void>): Promise<number> {
  await nextFrame(page);
  await page.evaluate(() => (clocks.longTasks = []));
  await work();
  await nextFrame(page);
  const longest = await page.evaluate(() => Math.max(0, ...clocks.longTasks));
  await toPlay(page);
  return longest;
}

export async function writeJournal(page: Page): Promise<number> {
  const ms = await timeToShow(page, '#/journal', '[aria-label="The journal"]');
  await toPlay(page);
  return ms;
}

export async function verify(page: Page): Promise<number> {
  await timeToShow(page, '#/history', '[aria-label=Entries]');
  await page.locator('progress').waitFor({ state: 'detached', timeout: 0 });
  const ms = await page.evaluate(async () => {
    const began = performance.now();
    clocks.sawProgress = false;
    clocks.button('Verify the dice')?.click();
    return (await clocks.painted(() => document.querySelector('dialog [data-tone=good]'))) - began;
  });
  await page.keyboard.press('Escape');
  await toPlay(page);
  return ms;
}

export async function heap(page: Page): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  await devtools.detach();
  return usedSize;
}

/** From picking the file until the campaign is on the shelf. */
export async function importFile(page: Page, path: string, name: string): Promise<number> {
  const input = page.locator('input[type=file]');
  await input.waitFor({ state: 'attached' });
  const began = await page.evaluate(() => performance.now());
  await input.setInputFiles(path);
  return (
    (await page.evaluate((label) => clocks.painted(() => clocks.button(label)), `Open ${name}`)) -
    began
  );
}

/** How many trips the forecast had played when it first drew a picture. */
export async function firstPicture(page: Page): Promise<number> {
  return page.evaluate(async () => {
    let trips: string | undefined;
    clocks.button('Forecast')?.click();
    await clocks.painted(() => {
      const dialog = document.querySelector('dialog');
      trips = dialog?.querySelector('[role=img][aria-label^=Arrival]')
        ? /([\d,]+) trips/.exec(dialog.textContent)?.[1]
        : undefined;
      return trips;
    });
    return Number(trips?.replace(',', ''));
  });
}
