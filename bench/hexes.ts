import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import { dragAcross, wilderness } from '../e2e/fixtures/hexes';
import { unrolled } from '../e2e/fixtures/map';
import { campaignFileText } from '../src/log/format/file';
import { beginCampaign } from '../src/log/ledger/begin';
import { GREGORIAN } from '../src/model/calendar/presets';
import { pan } from './map';
import type { Row } from './rig/report';

const SIDE = 200;

/** Pans as the map's row does, and then paints strokes across the view, close up and from afar. */
async function panAndPaint(page: Page): Promise<void> {
  await pan(page);
  await page.keyboard.press('b');
  for (const zoom of ['+', '0']) {
    await page.keyboard.press(zoom);
    for (const down of [0.3, 0.5, 0.7]) {
      await page.keyboard.press(']');
      await dragAcross(page, [0.25, down], [0.75, 1 - down]);
    }
  }
}

export const hexRows: Row[] = [
  {
    what: 'Longest task panning and painting a grid of 200 by 200 hexes',
    most: 1,
    async take(stage) {
      const [id, app] = [randomUUID(), await stage.newApp()];
      const today = { year: 1492, month: 5, day: 1 };
      const campaign = {
        id,
        seed: 'hexes',
        name: 'Hexes',
        at: Date.now(),
        calendar: GREGORIAN,
        today,
      };
      const records = beginCampaign(campaign, (action) => {
        for (const command of wilderness(SIDE, SIDE)) action.give(command);
      });
      await app.put(`campaigns/${id}.jsonl`, campaignFileText(records));
      const page = await app.start();
      await page.getByRole('log').waitFor();
      await page.evaluate(() => (location.hash = '#/hexes'));
      await unrolled(page);
      return stage.longestTask(page, () => panAndPaint(page));
    },
  },
];
