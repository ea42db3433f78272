import { paintMap, pickPicture, sheet, unrolled } from '../e2e/fixtures/map';
import type { Waylog } from '../e2e/fixtures/waylog';
import { toPlay } from './clocks';

export interface Panning {
  /** From picking the file until the whole map is on screen. */
  loadMs: number;
  /** From turning to the map after a launch until it is on screen. */
  openMs: number;
  /** The time from each frame to the next, while it is dragged about at three zooms. */
  frames: number[];
  /** The longest task over 50 ms meanwhile, or 0. */
  longestTask: number;
}

const SIDE = 8000;

/** Pans an 8,000 by 8,000 map with a route on it. `app` has the clocks and is not started yet; it is left stopped. */
export async function panLargeMap(app: Waylog): Promise<Panning> {
  const page = await app.start();
  await page.getByRole('button', { name: /sample/i }).click();
  const picture = await paintMap(page, { width: SIDE, height: SIDE, type: 'image/jpeg' });
  const turnToMap = (): Promise<void> =>
    page.getByRole('link', { name: 'Map', exact: true }).click();

  async function untilShown(action: () => Promise<void>): Promise<number> {
    const began = performance.now();
    await action();
    await unrolled(page);
    return performance.now() - began;
  }

  await turnToMap();
  const loadMs = await untilShown(() => pickPicture(page, 'World.jpg', picture));
  await toPlay(page);
  await page.reload();
  await page.getByRole('log').waitFor();
  const openMs = await untilShown(turnToMap);

  const { x = 0, y = 0, width = 0, height = 0 } = (await sheet(page).boundingBox()) ?? {};
  for (const key of ['Enter', 'ArrowLeft', 'Enter', '9', 'Enter']) await page.keyboard.press(key);
  await page.getByRole('link', { name: 'Draw the next journey' }).click();
  await page.getByRole('list', { name: 'Legs' }).waitFor();
  // A spiral of ten legs, around the part that is panned over.
  for (let point = 1; point <= 100; point++) {
    const [turn, reach] = [point / 2, 20 + (point / 100) * 0.35 * height];
    await page.mouse.click(
      x + width / 2 + reach * Math.cos(turn),
      y + height / 2 + reach * Math.sin(turn),
    );
    if (point % 10 === 0) await page.keyboard.press('n');
  }
  await page.keyboard.press('Escape');

  const stamps = await page.evaluateHandle(() => {
    const times: number[] = [];
    clocks.longTasks = [];
    void (async () => {
      for (;;) times.push(await new Promise(requestAnimationFrame));
    })();
    return times;
  });
  // Each zoom gets a lap of a square, in drags across most of the view. The last is at full size.
  for (const [steps, drags] of [
    [1, 1],
    [3, 2],
    [3, 4],
  ] as const) {
    for (let step = 0; step < steps; step++) await page.keyboard.press('+');
    for (const [across, down] of [
      [0.4, 0],
      [0, 0.4],
      [-0.4, 0],
      [0, -0.4],
    ] as const) {
      for (let drag = 0; drag < drags; drag++) {
        await page.mouse.move(x + width * (0.5 + across), y + height * (0.5 + down));
        await page.mouse.down();
        await page.mouse.move(x + width * (0.5 - across), y + height * (0.5 - down), { steps: 24 });
        await page.mouse.up();
      }
    }
  }
  const times = await stamps.jsonValue();
  const longestTask = await page.evaluate(() => Math.max(0, ...clocks.longTasks));
  await app.stop();
  const frames = times.slice(1).map((time, index) => time - (times[index] ?? time));
  return { loadMs, openMs, frames, longestTask };
}
