// Looking back over the whole campaign: the timeline, the history, search, the journal and the dice.
import type { Page } from '@playwright/test';
import { longestTask, nextFrame, timeToShow, toPlay } from './rig/clocks';
import { inTurns, median, sampled, whole, type Row } from './rig/report';
import { once, type Stage } from './rig/stage';

const MONTH = '[aria-label="The month"] [role=grid]:not([aria-busy=true])';
const ENTRIES = '[aria-label=Entries]';

const settled = (page: Page): Promise<number> =>
  page.evaluate(() => clocks.painted(() => !document.querySelector('progress')));

/** From the play screen to that day's month, filled in. */
async function openMonth(page: Page, day: number): Promise<number> {
  const ms = await timeToShow(page, `#/timeline?day=${day}`, MONTH);
  await settled(page);
  await toPlay(page);
  return ms;
}

/** On a campaign of its own, which nothing has indexed. */
const firstOpening = once(async (stage) => {
  const { app, today } = await stage.install(await stage.campaign('large'));
  let measured = NaN;
  const task = await stage.longestTask(app.page, async () => {
    measured = await openMonth(app.page, today);
  });
  const against = median(await sampled(5, () => openMonth(app.page, today)));
  await app.stop();
  return { task, month: { measured, against, baseline: 'for a later opening' } };
});

async function scrollHistory(page: Page): Promise<void> {
  const list = page.getByRole('region', { name: 'Entries' });
  for (let turn = 1; turn <= 120; turn++) {
    if (turn % 10 === 0)
      await list.evaluate((each, share) => each.scrollTo(0, share * each.scrollHeight), turn / 121);
    await page.mouse.wheel(0, -400);
    await nextFrame(page);
  }
}

/** Zooming out to the whole campaign and back, panning, and leafing. */
async function scrollTimeline(page: Page): Promise<void> {
  for (let turn = 0; turn < 40; turn++) {
    await page.keyboard.press(turn < 20 ? '-' : '+');
    await nextFrame(page);
    await page.mouse.wheel(-400, 0);
    await nextFrame(page);
    await page.keyboard.press('PageUp');
    await nextFrame(page);
  }
}

type Doing = (page: Page) => Promise<unknown>;

/** The longest task of `work` in the largest campaign, on the screen that `before` brings up. */
function taskRow(what: string, most: number, before: Doing, work: Doing): Row {
  return {
    what: `Longest task ${what}`,
    most,
    async take(stage) {
      const { page } = (await stage.site('large')).app;
      await before(page);
      const figure = await stage.longestTask(page, () => work(page));
      await toPlay(page);
      return figure;
    },
  };
}

async function show(page: Page, hash: string, selector: string): Promise<void> {
  await timeToShow(page, hash, selector);
  await settled(page);
}

export const timelineRows: Row[] = [
  {
    what: 'The present month of the timeline, on first opening',
    most: 3,
    take: async (stage) => (await firstOpening(stage)).month,
  },
  {
    what: 'Longest task building the first index',
    most: 2,
    take: async (stage) => (await firstOpening(stage)).task,
  },
  taskRow('searching', 2, toPlay, async (page) => {
    await page.keyboard.press('Control+k');
    await page
      .getByRole('dialog')
      .getByRole('combobox')
      .pressSequentially('friend of warden 1', { delay: 20 });
    await page
      .getByRole('option', { name: /they met/ })
      .first()
      .waitFor({ timeout: 0 });
    await settled(page);
    await page.keyboard.press('Escape');
  }),
  {
    what: 'Opening any month',
    most: 1.5,
    async take(stage) {
      const sites = [await stage.site('middle'), await stage.site('large')];
      const samples = await inTurns(sites, 9, ({ app, today }, round) =>
        openMonth(app.page, Math.floor((today * round) / 8)),
      );
      const [against = NaN, measured = NaN] = samples.map(median);
      return { measured, against, baseline: atMiddle(stage) };
    },
  },
  taskRow(
    'scrolling the timeline',
    1,
    async (page) => {
      await show(page, '#/timeline', MONTH);
      await page.getByRole('slider', { name: 'Day on the band' }).hover();
    },
    scrollTimeline,
  ),
];

const atMiddle = (stage: Stage): string => `at ${whole(stage.entries.middle)} entries`;

/** Work over the whole campaign: it must grow no faster than that does, and never hold up the window. */
function wholeRows(what: string, before: Doing, work: Doing): Row[] {
  async function timed(page: Page): Promise<{ ms: number; task: number }> {
    await before(page);
    const began = performance.now();
    const task = await longestTask(page, () => work(page));
    const ms = performance.now() - began;
    await page.keyboard.press('Escape');
    await toPlay(page);
    return { ms, task };
  }
  const large = once(async (stage) => timed((await stage.site('large')).app.page));
  return [
    {
      what: what.replace(/^./, (first) => first.toUpperCase()),
      most: 12,
      async take(stage) {
        const { page } = (await stage.site('middle')).app;
        const against = median(await sampled(3, async () => (await timed(page)).ms));
        return { measured: (await large(stage)).ms, against, baseline: atMiddle(stage) };
      },
    },
    {
      what: `Longest task ${what}`,
      most: 2,
      take: async (stage) => ({
        measured: (await large(stage)).task,
        ...(await stage.ordinaryTask()),
      }),
    },
  ];
}

const showHistory: Doing = (page) => show(page, '#/history', ENTRIES);
const showJournal: Doing = (page) => show(page, '#/journal', '[aria-label="The journal"]');

export const historyRows: Row[] = [
  taskRow('opening the history', 2, toPlay, showHistory),
  taskRow(
    'scrolling the history',
    1,
    async (page) => {
      await showHistory(page);
      await page.getByRole('region', { name: 'Entries' }).hover();
    },
    scrollHistory,
  ),
  ...wholeRows(
    'verifying the dice',
    (page) => timeToShow(page, '#/history', ENTRIES),
    (page) =>
      page.evaluate(() => {
        clocks.button('Verify the dice')?.click();
        return clocks.painted(() => document.querySelector('dialog [data-tone=good]'));
      }),
  ),
];

export const journalRows: Row[] = [
  ...wholeRows('writing the journal', toPlay, showJournal),
  taskRow('writing the vault', 2, showJournal, (page) =>
    page.evaluate(() => {
      clocks.button('Write the')?.click();
      return clocks.painted(() => /The vault is up to date/.test(document.body.textContent));
    }),
  ),
];
