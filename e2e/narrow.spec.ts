import type { Page } from '@playwright/test';
import { contest, SCENES } from './drafts/scenes';
import { expect, test } from './fixtures';
import { turnTo } from './fixtures/planner';

/** Every size is in rem, so larger text is the same as a narrower window. */
const WIDTHS = [1280, 900, 640, 400];

/** The words of headings and cards that are split across lines, or run out of their box. */
function brokenWords(page: Page) {
  return page.locator('h1, h2, h3, th, dialog section').evaluateAll((boxes) =>
    boxes.flatMap((box) => {
      const broken: string[] = [];
      const texts = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
      for (let text; (text = texts.nextNode());) {
        if (text.parentElement.closest('.visually-hidden, .truncate, [popover]')) continue;
        for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          const lines = [...range.getClientRects()];
          const spills = lines.some(({ right }) => right > box.getBoundingClientRect().right + 1);
          if (lines.length > 1 || spills) broken.push(word);
        }
      }
      return broken;
    }),
  );
}

async function expectWholeWords(page: Page, where: string) {
  for (const width of WIDTHS) {
    await page.setViewportSize({ width, height: 720 });
    expect.soft(await brokenWords(page), `${where} at ${width}`).toEqual([]);
  }
  await page.setViewportSize({ width: 1280, height: 720 });
}

test('headings and the dusk’s columns keep their words whole', async ({ waylog }) => {
  const page = await SCENES.dusk(waylog);
  await expectWholeWords(page, 'dusk');
  await page.setViewportSize({ width: 900, height: 720 });
  await expect(page.getByRole('columnheader', { name: 'Fasts' })).toBeInViewport({ ratio: 1 });
  for (const screen of await page.locator('nav[aria-label=Screens] a').allTextContents()) {
    await turnTo(page, screen.trim());
    await expectWholeWords(page, screen.trim());
  }
});

test('a contest’s cards keep their words whole', async ({ waylog }) => {
  const page = await SCENES.moor(waylog);
  await contest('1/1/guide/1')(page);
  await page.getByRole('button', { name: 'Advantage' }).click();
  await page.getByLabel('Faces, or =total').fill('2 12');
  await page.getByRole('rowheader', { name: 'Arrival' }).waitFor();
  await expectWholeWords(page, 'contest');
});
