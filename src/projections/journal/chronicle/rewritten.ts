import type { Audience } from '../../../engine/diary/diary';
import type { PassageId, Rewrite } from '../../../model/world/rewrite';
import type { NoteFact } from './note-fact';
import { blankPage, gathered, type Page, type PageFact } from './pages';
import { pagesOf } from './passage-pages';
import { worded, type World } from './world';

interface Reading {
  audience: Audience;
  /** Whether the pages are all that there is of a passage, so that one without any is gone. */
  holdsAll(passage: PassageId): boolean;
}

/** A session's words stand over those of its days, so they are applied last. */
const ORDER = ['days', 'date', 'span', 'opening', 'session'];

/** The pages with the DM's own words on them. The players' never meet the DM's version. */
export function withRewrites(
  generated: Page[],
  world: World,
  { audience, holdsAll }: Reading,
): Page[] {
  const rank = (it: Rewrite): number =>
    2 * ORDER.indexOf(it.passage.of) + Number(it.audience !== audience);
  const rewrites = (world.rewrites ?? [])
    .filter((it) => audience === 'dm' || it.audience === 'players')
    .sort((a, b) => rank(a) - rank(b));
  let pages = generated;
  for (const rewrite of rewrites) {
    const { passage, how, title } = rewrite;
    const theirs = rewrite.audience !== audience;
    const shared: NoteFact = {
      ...{ kind: 'note', secret: false, adrift: false },
      text: how === 'hide' ? [] : worded(rewrite, world, audience),
      rewrite: { passage, how, title: how === 'hide' ? undefined : title, theirs },
    };
    const words = { company: [], shared };
    if (pagesOf(passage, generated).length > 0) pages = applied(pages, words, rewrite, theirs);
    else if (how !== 'hide' && holdsAll(passage)) pages = withStray(pages, words, rewrite);
  }
  return pages;
}

const headed = (page: Page, words: PageFact): Page => ({
  ...page,
  moments: [words, ...page.moments],
});

function applied(
  pages: Page[],
  words: PageFact,
  { passage, how }: Rewrite,
  theirs: boolean,
): Page[] {
  if (passage.of === 'opening') {
    const first = pages.find(({ journey }) => journey?.number === passage.journey);
    return pages.map((page) => (page === first ? headed(page, words) : page));
  }
  const own = pagesOf(passage, pages);
  const [first] = own;
  if (!first) return pages;
  const rest = new Set(own);
  const swapped = (...instead: Page[]): Page[] =>
    pages.flatMap((page) => (page === first ? instead : rest.has(page) ? [] : page));
  if (!theirs && how === 'hide') return swapped();
  if (!theirs && how === 'replace') return swapped(headed(merged(own, passage), words));
  // Days that are told together stay so.
  const adjoin = pages[pages.indexOf(first) + own.length - 1] === own.at(-1);
  if (passage.of === 'session' || !adjoin)
    return pages.map((page) => (page === first ? headed(page, words) : page));
  const [head, ...tail] = gathered(own);
  return swapped(headed(head!, words), ...tail);
}

function merged(pages: readonly Page[], passage: PassageId): Page {
  const [first, last] = [pages[0]!, pages.at(-1)!];
  const whole = passage.of === 'session';
  const superseded = (it: PageFact): boolean =>
    whole && 'shared' in it && it.shared.kind === 'note' && it.shared.rewrite !== undefined;
  return {
    ...first,
    // A day that was halted and resumed is still one day.
    to: first.day === null || last.day === null ? last.to : first.from + last.day - first.day,
    places: last.places,
    weather: pages.flatMap(({ weather }) => weather),
    moments: pages.flatMap(({ moments }) => moments).filter((it) => !superseded(it)),
    rolls: pages.flatMap(({ rolls }) => rolls),
    ...(whole && { undated: true }),
  };
}

/** Words whose passage is gone stay on their date: at the end of their journey, if that is there. */
function withStray(pages: Page[], words: PageFact, { passage, day }: Rewrite): Page[] {
  const ended = pages.findLastIndex(
    (it) => 'journey' in passage && it.journey?.number === passage.journey,
  );
  const at = ended >= 0 ? ended : pages.findLastIndex(({ from }) => from < day);
  const { journey = null } = pages[at] ?? {};
  const within = ended >= 0 || journey === pages[at + 1]?.journey;
  return pages.toSpliced(at + 1, 0, headed(blankPage(day, day, within ? journey : null), words));
}
