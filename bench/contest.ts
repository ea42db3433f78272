import type { Page } from '@playwright/test';
import { timeToShow, toPlay } from './rig/clocks';
import { inTurns, median, whole, type Row } from './rig/report';

/** From a press of Contest, through a changed die, until both futures are painted. */
async function previewContest(page: Page, entry: number): Promise<number> {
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

export const contestRows: Row[] = [
  {
    what: 'Preview of a contest 30 days back',
    most: 1.5,
    async take(stage) {
      const sites = [await stage.site('middle'), await stage.site('large')];
      const samples = await inTurns(sites, 5, ({ app, recent }) =>
        previewContest(app.page, recent ?? NaN),
      );
      const [against = NaN, measured = NaN] = samples.map(median);
      return { measured, against, baseline: `at ${whole(stage.entries.middle)} entries` };
    },
  },
];
