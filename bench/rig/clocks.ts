import type { Page } from '@playwright/test';

interface Clocks {
  /** Resolves to the page's clock once `ready` holds and the frame that shows it has been painted. */
  painted(ready: () => unknown): Promise<number>;
  button(name: string): HTMLButtonElement | undefined;
  /** When the play screen first became usable, from the start of navigation. */
  launched: Promise<number>;
  /** The lengths of the tasks over 50 ms since this was last emptied. */
  longTasks: number[];
}

declare global {
  var clocks: Clocks;
}

/** Runs before the app's own scripts, so that time is taken inside the page. */
export function installClocks(): void {
  const everything = { subtree: true, childList: true, characterData: true, attributes: true };
  const painted: Clocks['painted'] = (ready) =>
    new Promise((resolve) => {
      const look = (): void => {
        if (!ready()) return;
        observer.disconnect();
        // A message posted from an animation frame arrives after that frame's paint.
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now());
          port2.postMessage(null);
        });
      };
      const observer = new MutationObserver(look);
      observer.observe(document, everything);
      look();
    });
  const button: Clocks['button'] = (name) =>
    [...document.querySelectorAll('button')].find(
      (each) => !each.disabled && (each.ariaLabel ?? each.textContent).trim().startsWith(name),
    );
  const launched = painted(() => button('Play on'));
  globalThis.clocks = { painted, button, launched, longTasks: [] };
  new PerformanceObserver((list) => {
    clocks.longTasks.push(...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });
}

/** Goes to an address, and gives the time until something matching `selector` is painted. */
export function timeToShow(page: Page, hash: string, selector: string): Promise<number> {
  return page.evaluate(
    async ([to, wanted]) => {
      const began = performance.now();
      location.hash = to;
      return (await clocks.painted(() => document.querySelector(wanted))) - began;
    },
    [hash, selector] as const,
  );
}

export const toPlay = (page: Page): Promise<number> => timeToShow(page, '#/play', '[role=log]');

export const nextFrame = (page: Page): Promise<number> =>
  page.evaluate(() => clocks.painted(() => true));

/** Chromium reports no shorter task, so a shorter one counts as this. */
const SHORTEST_TASK = 50;

/** The longest task in the window while `work` is done. */
export async function longestTask(page: Page, work: () => Promise<unknown>): Promise<number> {
  await nextFrame(page);
  await page.evaluate(() => (clocks.longTasks = []));
  await work();
  await nextFrame(page);
  return Math.max(SHORTEST_TASK, ...(await page.evaluate(() => clocks.longTasks)));
}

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
    for (const animation of document.getAnimations()) animation.finish();
    await clocks.painted(() => true);
    return took;
  }, name);
}

/** The bytes in use in the window's own heap, after a collection. */
export async function heap(page: Page): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  await devtools.detach();
  return usedSize;
}
