import type { Work } from '../../base/work';
import type { Entry } from '../../campaign/entry';
import type { CommandInput } from '../../campaign/vocabulary';
import type { Audience } from '../../engine/diary/diary';
import { rotation } from '../../engine/diary/pen';
import { initialState, type State } from '../../engine/state/state';
import { newPages } from '../../engine/world/pages';
import type { Log } from '../../log/ledger/log';
import { versionKey, type PassageId, type Rewrite } from '../../model/world/rewrite';
import { chronicleOf, type Chronicle } from './chronicle/chronicle';
import { gathered } from './chronicle/pages';
import { beginsIn, factsDigest, factsHold, pagesOf, passageOf } from './chronicle/passage-pages';
import { markdownOf } from './markdown/markdown';
import { typesetter, type Block } from './markdown/tree';
import { journeyOpening, pageStory } from './prose/journey-words';

/** Whether what happened in a passage is still what the DM wrote about. */
type RewriteStanding = 'holds' | 'changed' | 'gone';

/** The whole campaign without the DM's rewrites, which is what each is compared with. */
export function generatedChronicle(
  seed: string,
  entries: readonly Entry[],
  audience: Audience,
): Work<Chronicle> {
  return chronicleOf(initialState(seed), entries, {
    scope: { of: 'campaign' },
    audience,
    dice: false,
  });
}

export function standingOf({ passage, facts }: Rewrite, { pages }: Chronicle): RewriteStanding {
  if (factsHold(facts, passage, pages)) return 'holds';
  return pagesOf(passage, pages).length > 0 ? 'changed' : 'gone';
}

/** What Waylog would now tell of a passage, without its notes. */
export function generatedBlocks(passage: PassageId, chronicle: Chronicle): Block[] {
  const pages = gathered(pagesOf(passage, chronicle.pages));
  const vary = rotation(pages[0]?.from ?? 0);
  return pages
    .flatMap((page) =>
      passage.of === 'opening' ? journeyOpening(page, chronicle) : pageStory(page, chronicle, vary),
    )
    .filter((it) => Array.isArray(it) || it.kind === 'lore')
    .map(typesetter(false).passage);
}

/** Generated text as the DM would have typed it. */
export function asTyped(blocks: readonly Block[]): string {
  return markdownOf(blocks, 'plain').trim();
}

/** The passage that tells of a date, and each version of it that the DM has written. */
export function rewritesAt(
  day: number,
  { pages }: Chronicle,
  rewrites: readonly Rewrite[],
): { passage: PassageId; written: Rewrite[] } {
  const on = pages.filter(({ from, to, undated }) => !undated && from <= day && day <= to);
  const page = on.find((it) => it.day !== null) ?? on.findLast(({ from }) => from === day) ?? on[0];
  const passage: PassageId = page ? passageOf(page) : { of: 'date', day };
  const stray = (it: Rewrite): boolean =>
    it.day === day && it.passage.of !== 'session' && pagesOf(it.passage, pages).length === 0;
  return { passage, written: rewrites.filter((it) => beginsIn(passage, it.passage) || stray(it)) };
}

/** The commands that store these words as being about the facts as they now stand. */
export function writingPassage(
  state: State,
  { pages }: Chronicle,
  { passage, audience, how, title, text, day }: Omit<Rewrite, 'facts' | 'day'> & { day?: number },
): CommandInput[] {
  const date = passage.of === 'date' ? passage.day : pagesOf(passage, pages)[0]?.from;
  const then = {
    day: date ?? day ?? state.today,
    facts: factsDigest(passage, pages, how === 'add'),
  };
  return [
    ...newPages(state, text),
    { type: 'WritePassage', passage, audience, how, title, text, ...then },
  ];
}

const RECORDS_AT_A_TIME = 2048;
const scanned = new WeakMap<Log, { upTo: number; latest: Map<string, Rewrite | null> }>();

/** The words that undo has taken back, and that have been neither written over nor let go. */
export async function undoneRewrites(log: Log, { rewrites = [] }: State): Promise<Rewrite[]> {
  const end = log.head.n + 1;
  const { upTo = 0, latest: known } = scanned.get(log) ?? {};
  const latest = new Map(known);
  for (let from = upTo; from < end; from += RECORDS_AT_A_TIME) {
    for (const record of await log.read(from, Math.min(end, from + RECORDS_AT_A_TIME))) {
      for (const event of record.kind === 'entry' ? record.events : []) {
        if (event.type === 'PassageWritten') latest.set(versionKey(event), event);
        if (event.type === 'PassageRestored') latest.set(versionKey(event), null);
      }
    }
  }
  scanned.set(log, { upTo: end, latest });
  const present = new Set(rewrites.map(versionKey));
  return [...latest].flatMap(([key, it]) => (it?.text && !present.has(key) ? it : []));
}
