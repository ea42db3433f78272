import type { Page } from '@playwright/test';
import { paintMap, pickPicture, sheet, unrolled } from '../e2e/fixtures/map';
import type { Waylog } from '../e2e/fixtures/waylog';
import { toPlay } from './rig/clocks';
import type { Row } from './rig/report';

const SIDE = 8000;

/** Loads the map, and draws a route of 100 points on it. */
async function drawOnLargeMap(app: Waylog): Promise<Page> {
  const page = await app.start();
  await page.getByRole('button', { name: /sample/i }).click();
  const picture = await paintMap(page, { width: SIDE, height: SIDE, type: 'image/jpeg' });
  const turnToMap = (): Promise<void> =>
    page.getByRole('link', { name: 'Map', exact: true }).click();

  await turnToMap();
  await pickPicture(page, 'World.jpg', picture);
  await unrolled(page);
  await toPlay(page);
  await page.reload();
  await page.getByRole('log').waitFor();
  await turnToMap();
  await unrolled(page);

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
  return page;
}

export async function pan(page: Page): Promise<void> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await sheet(page).boundingBox()) ?? {};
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
}

export const mapRows: Row[] = [
  {
    what: 'Longest task panning a map of 8,000 by 8,000 pixels',
    most: 1,
    async take(stage) {
      const page = await drawOnLargeMap(await stage.newApp());
      return stage.longestTask(page, () => pan(page));
    },
  },
];
