import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { Action } from '../src/campaign/action';
import { rollIn } from '../src/campaign/entry';
import { openContest, type Revision } from '../src/contest/contest';
import { previewOf } from '../src/contest/preview';
import { beginReplay } from '../src/contest/replay';
import { assumeTheRest } from '../src/contest/stepping';
import { closeReplay } from '../src/contest/verdict';
import type { State } from '../src/engine/state/state';
import { campaignFileText } from '../src/log/format/file';
import { beginCampaign } from '../src/log/ledger/begin';
import { openLedger } from '../src/log/ledger/ledger';
import { lineage } from '../src/log/ledger/lineage';
import { memoryLog, type Log } from '../src/log/ledger/log';
import { GREGORIAN } from '../src/model/calendar/presets';
import { gatherParty, takeTurn } from './campaigns/turns';
import { heap, nextFrame, timeToShow, toPlay } from './rig/clocks';
import { inTurns, median, megabytes, whole, type Figure, type Row } from './rig/report';
import { once, type Site, type Stage } from './rig/stage';

const PATIENT = { timeout: 0 };
const FIRST_DAYS = 'dialog [aria-busy] .days tr + tr';

const press = (page: Page, name: string | RegExp): Promise<void> =>
  page.getByRole('button', { name, exact: true }).click(PATIENT);

async function historyRead(page: Page): Promise<void> {
  await page.getByText('Reading older entries').waitFor({ state: 'detached', ...PATIENT });
}

async function toHistory(page: Page, entry: number | undefined): Promise<void> {
  await timeToShow(page, `#/history?entry=${entry}`, '[aria-label=Entries]');
  await historyRead(page);
}

/** From a press of Contest, through a bonus, until the first days that differ are painted. */
async function firstDays(page: Page, entry: number | undefined, bonus: number): Promise<number> {
  await page.evaluate((hash) => (location.hash = hash), `#/history?entry=${entry}`);
  await page.getByRole('button', { name: 'Contest', exact: true }).waitFor(PATIENT);
  return page.evaluate(
    async ([value, days]) => {
      const field = (): HTMLInputElement | null | undefined =>
        [...document.querySelectorAll('label')].find((label) =>
          label.textContent.startsWith('Extra bonus'),
        )?.control as HTMLInputElement;
      await clocks.painted(() => true);
      const began = performance.now();
      clocks.button('Contest')?.click();
      await clocks.painted(field);
      Object.assign(field() ?? {}, { value });
      field()?.dispatchEvent(new Event('input', { bubbles: true }));
      return (await clocks.painted(() => document.querySelector(days))) - began;
    },
    [String(bonus), FIRST_DAYS] as const,
  );
}

const fileSize = async ({ app, id }: Site): Promise<number> =>
  (await stat(join(app.home, 'campaigns', `${id}.jsonl`))).size;

/** The stages of one contest of the oldest roll, each of which follows from the one before. */
const opened = once(async (stage) => {
  const site = await stage.install(await stage.campaign('large'));
  const { page } = site.app;
  const task = await stage.longestTask(page, () => toHistory(page, site.oldest));
  return { site, page, size: await fileSize(site), task };
});

const previewed = once(async (stage) => {
  const { site, page } = await opened(stage);
  return stage.longestTask(page, async () => {
    await firstDays(page, site.oldest, -30);
    await page.locator('dialog [aria-busy=false]').waitFor(PATIENT);
  });
});

const answered = once(async (stage) => {
  const { page } = await opened(stage);
  await previewed(stage);
  return stage.longestTask(page, async () => {
    await press(page, 'Replay');
    const onward = page.getByRole('button', { name: /^(Let the app answer|Finish the replay)/ });
    while ((await onward.textContent(PATIENT))?.includes('Let the app')) {
      await onward.click();
      await page.locator('dialog [data-working]').waitFor({ state: 'detached', ...PATIENT });
    }
  });
});

const finished = once(async (stage) => {
  const { page } = await opened(stage);
  await answered(stage);
  return stage.longestTask(page, async () => {
    await press(page, /^Finish the replay/);
    await page.getByRole('dialog').waitFor({ state: 'detached', ...PATIENT });
    await page.getByText('play is replayed').last().waitFor(PATIENT);
    await page.getByRole('button', { name: 'Return to the present' }).waitFor(PATIENT);
    await historyRead(page);
  });
});

/** The window's heap, and that of every worker that it still has. */
async function wholeHeap(page: Page): Promise<number> {
  let bytes = await heap(page);
  const devtools = await page.context().newCDPSession(page);
  const { targetInfos } = await devtools.send('Target.getTargets');
  for (const { targetId } of targetInfos.filter(({ type }) => type === 'worker')) {
    const { sessionId } = await devtools.send('Target.attachToTarget', { targetId });
    for (const method of ['HeapProfiler.collectGarbage', 'Runtime.getHeapUsage']) {
      const message = JSON.stringify({ id: 1, method });
      const reply = await new Promise<{ message: string }>((resolve, reject) => {
        devtools.once('Target.receivedMessageFromTarget', resolve);
        devtools.send('Target.sendMessageToTarget', { sessionId, message }).catch(reject);
      });
      bytes += JSON.parse(reply.message).result.usedSize ?? 0;
    }
  }
  await devtools.detach();
  return bytes;
}

async function heapAfter(stage: Stage, go: (page: Page) => Promise<unknown>): Promise<Figure> {
  await finished(stage);
  const pages = [(await stage.site('small')).app.page, (await opened(stage)).page];
  const [against = NaN, measured = NaN] = (
    await inTurns(pages, 1, (page) => go(page).then(() => wholeHeap(page)))
  ).flat();
  await toPlay(pages[0] as Page);
  return { measured, against, baseline: `at ${stage.entries.small} entries`, unit: megabytes };
}

const CURSED: Revision = { changes: [{ kind: 'bonus', name: 'a curse', amount: -30 }] };

/** The oldest Guide's roll whose failure costs both time and food. A lost day may be well foraged. */
async function firstThatTells(log: Log): Promise<number> {
  const early = (await lineage(log, log.head.tip)).slice(0, 600);
  for (const { n } of early.filter((entry) => rollIn(entry)?.check === 'daily.guide')) {
    const contest = await openContest(log, n, { tip: early.at(-1)?.n });
    if (bothDiffer(contest.present, previewOf(contest, CURSED).revised.state)) return n;
  }
  throw new Error('No early roll costs both time and food.');
}

const bothDiffer = (was: State, now: State): boolean =>
  was.today !== now.today && was.rations !== now.rations;

/** A party that never rests has no slack to take up a lost day, so every later date moves. */
async function growthWithoutRests({ entries }: Stage): Promise<Figure> {
  const identity = { id: crypto.randomUUID(), name: 'No rest', seed: 'bench', at: 0 };
  const today = { year: 1492, month: 2, day: 1 };
  const log = memoryLog(beginCampaign({ ...identity, calendar: GREGORIAN, today }, gatherParty));
  const ledger = await openLedger(log, Date.now);
  const restless = (action: Action): Action =>
    Object.create(action, {
      give: {
        value: (command: Parameters<Action['give']>[0]) =>
          action.give(command.type === 'RestSafely' ? { ...command, nights: 1 } : command),
      },
    });
  while (log.head.n < entries.middle) await ledger.act((each) => takeTurn(restless(each), false));

  const against = campaignFileText(log.records).length;
  const contest = await openContest(log, await firstThatTells(log));
  const replay = beginReplay(contest, CURSED, Date.now());
  assumeTheRest(replay);
  await ledger.branch(closeReplay(contest, replay, '', Date.now()));
  if (!bothDiffer(contest.present, ledger.current.state))
    throw new Error('The replay has not left the date and the rations different.');
  const measured = campaignFileText(log.records).length - against;
  return { measured, against, baseline: `at ${whole(entries.middle)} entries`, unit: megabytes };
}

export const contestRows: Row[] = [
  {
    what: 'Longest task reading the history back to the oldest roll',
    most: 2,
    take: async (stage) => (await opened(stage)).task,
  },
  {
    what: 'First days of the oldest roll’s preview',
    most: 2,
    async take(stage) {
      const { site, page } = await opened(stage);
      // The recent roll may have passed or failed, and its days must differ either way.
      const samples = await inTurns([site.recent, site.oldest], 5, async (entry) => {
        await page.evaluate((hash) => (location.hash = hash), `#/history?entry=${entry}`);
        await nextFrame(page);
        await page.getByRole('button', { name: 'Contest', exact: true }).waitFor();
        const passed = await page
          .getByRole('group', { name: 'Its record' })
          .getByText('Passed')
          .count();
        const ms = await firstDays(page, entry, passed ? -30 : 30);
        await page.getByLabel('Extra bonus').clear();
        await page.keyboard.press('Escape');
        return ms;
      });
      const [against = NaN, measured = NaN] = samples.map(median);
      return { measured, against, baseline: 'for a roll 30 days back' };
    },
  },
  { what: 'Longest task in that whole preview', most: 2, take: previewed },
  { what: 'Longest task in its replay, with “answer the rest”', most: 2, take: answered },
  { what: 'Longest task finishing it, and in the history after', most: 2, take: finished },
  {
    what: 'Growth of the file from that replay',
    most: 0.25,
    async take(stage) {
      const { site, size } = await opened(stage);
      await finished(stage);
      const measured = (await fileSize(site)) - size;
      return { measured, against: size, baseline: 'before it', unit: megabytes };
    },
  },
  {
    what: 'Heap after it, workers included, in the history',
    most: 3,
    take: (stage) =>
      heapAfter(stage, async (page) => {
        await timeToShow(page, '#/history', '[aria-label=Entries]');
        await historyRead(page);
      }),
  },
  {
    what: 'Heap after it, workers included, on the play screen',
    most: 3,
    take: (stage) => heapAfter(stage, toPlay),
  },
  {
    what: 'Growth of the file from a replay that moves every later date, and the rations',
    most: 0.25,
    take: growthWithoutRests,
  },
];
