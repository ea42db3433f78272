import type { Page } from '@playwright/test';

interface Clocks {
  /** Resolves to the page's clock once `ready` holds and the frame that shows it has been painted. */
  painted(ready: () => unknown): Promise<number>;
  button(name: string): HTMLButtonElement | undefined;
  /** When the play screen first became usable, from the start of navigation. */
  launched: Promise<number>;
  /** Whether a progress bar has been on screen since this was last cleared. */
  sawProgress: boolean;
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
  globalThis.clocks = { painted, button, launched, sawProgress: false, longTasks: [] };
  new MutationObserver(() => {
    clocks.sawProgress ||= document.querySelector('progress') !== null;
  }).observe(document, { subtree: true, childList: true });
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

/** Does `work`, and says whether a progress bar showed meanwhile. */
export async function withProgress(
  page: Page,
  work: () => Promise<number>,
): Promise<{ ms: number; progress: boolean }> {
  await page.evaluate(() => (clocks.sawProgress = false));
  const ms = await work();
  return { ms, progress: await page.evaluate(() => clocks.sawProgress) };
}
