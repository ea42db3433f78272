// The DM's own presses, with eight phones following the table.
import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { invite, seatBare } from '../e2e/fixtures/seats';
import { campaignFileText } from '../src/log/format/file';
import { beginCampaign } from '../src/log/ledger/begin';
import { GREGORIAN } from '../src/model/calendar/presets';
import type { Played } from './campaigns/played';
import { press } from './rig/clocks';
import { inTurns, median, type Row } from './rig/report';

const NAMES = ['Ash', 'Bree', 'Cor', 'Dun', 'Eve', 'Fen', 'Gil', 'Hob'];
const ROUNDS = 40;
/** Between presses, for the phones to be told. */
const BREATH_MS = 150;

/** With real dice, Play on stops at the first roll with or without seats, and so does the same work. */
async function partyOfEight(folder: string): Promise<Played> {
  const [id, name, path] = [randomUUID(), 'Eight', join(folder, 'eight.jsonl')];
  const today = { year: 2024, month: 5, day: 1 };
  const records = beginCampaign(
    { id, name, seed: name, at: Date.now(), calendar: GREGORIAN, today },
    (action) => {
      for (const each of NAMES)
        action.give({
          type: 'AddCharacter',
          sheet: { name: each, level: 4, maxHp: 30, dice: 'real' },
        });
      action.give({ type: 'Correct', why: 'restock', rations: 80 });
      action.give({
        type: 'StartJourney',
        name,
        rules: 'daily',
        legs: [{ name: 'The moor', miles: 200, dc: 10 }],
      });
    },
  );
  await writeFile(path, campaignFileText(records));
  return { id, name, path, today: 0, oldest: undefined, recent: undefined };
}

export const seatRows: Row[] = [
  {
    what: 'Play on with eight seats, median',
    most: 1.25,
    async take(stage) {
      const campaign = await partyOfEight(stage.folder);
      const none = (await stage.install(campaign)).app.page;
      const eight = (await stage.install(campaign)).app.page;
      const link = await invite(eight);
      for (const [index, name] of NAMES.entries()) {
        const seat = await seatBare(eight, link, `c${index + 1}`, name);
        // It follows every change until the app is closed.
        seat.until(() => false).catch(() => {});
      }
      await eight.keyboard.press('Escape');
      const samples = await inTurns([none, eight], ROUNDS, async (page) => {
        const taken = await press(page, 'Play on');
        await page.waitForTimeout(BREATH_MS);
        await press(page, 'Undo');
        await page.waitForTimeout(BREATH_MS);
        return taken;
      });
      const [against = NaN, measured = NaN] = samples.map(median);
      return { measured, against, baseline: 'with no table' };
    },
  },
];
