import { ofKind } from '../../../engine/diary/diary';
import { oneLine } from '../../../engine/diary/pen';
import type { PassageId } from '../../../model/world/rewrite';
import { sessionName } from '../../../model/world/session-name';
import type { NoteFact } from '../chronicle/note-fact';
import { sharedFacts, type Page } from '../chronicle/pages';
import { passageOf } from '../chronicle/passage-pages';
import type { Aside, Passage } from './passages';

type Level = 'day' | 'opening' | 'session';
type OwnWords = NoteFact & Required<Pick<NoteFact, 'rewrite'>>;

const AS_THEIRS = { replace: 'As the players read it', hide: 'Hidden from the players' };
const NOT_GENERATED: readonly string[] = ['note', 'secret', 'adrift', 'contest', 'dice'];

const levelOf = ({ of }: PassageId): Level => (of === 'opening' || of === 'session' ? of : 'day');

function wordsOn({ moments }: Page, level: Level): OwnWords[] {
  return ofKind(sharedFacts(moments), 'note').filter(
    (note): note is OwnWords =>
      note.rewrite !== undefined && levelOf(note.rewrite.passage) === level,
  );
}

/** The DM's own title wins over the one that the players read. */
export function titleOn(page: Page | undefined, level: Level): string | undefined {
  const title =
    page && wordsOn(page, level).findLast(({ rewrite }) => rewrite.title)?.rewrite.title;
  return title && oneLine(title);
}

/** The passage that editing this page would change. */
export function passageOn(page: Page): PassageId {
  return (
    wordsOn(page, 'day').find(({ rewrite }) => !rewrite.theirs)?.rewrite.passage ?? passageOf(page)
  );
}

function asideOf({ text, rewrite: { how, theirs } }: OwnWords): Aside[] {
  if (theirs && how !== 'add') return [{ kind: 'note', title: AS_THEIRS[how], text, items: [] }];
  return text.length > 0 ? [{ kind: 'story', title: null, text, items: [] }] : [];
}

const displaces = ({ rewrite }: OwnWords): boolean => !rewrite.theirs && rewrite.how !== 'add';

/** The generated passages as the DM has rewritten them, or added to them. Notes stay. */
export function withOwnWords(page: Page, level: Level, generated: readonly Passage[]): Passage[] {
  const words = wordsOn(page, level);
  const instead = words.filter(displaces);
  const gone = instead.length > 0 || wordsOn(page, 'session').some(displaces);
  const kept = generated.filter((it) => !gone || ('kind' in it && NOT_GENERATED.includes(it.kind)));
  const dice = kept.filter((it) => 'kind' in it && it.kind === 'dice');
  return [
    ...instead.flatMap(asideOf),
    ...kept.filter((it) => !dice.includes(it)),
    ...words.filter((it) => !displaces(it)).flatMap(asideOf),
    ...dice,
  ];
}

/** The page as it was generated, to be told in Waylog's words. */
export function withoutOwnWords(page: Page): Page {
  const moments = page.moments.filter(
    (it) => !('shared' in it && it.shared.kind === 'note' && it.shared.rewrite),
  );
  return { ...page, moments };
}

/** "Session 3: Smoke", where the DM has written on a session that begins on this page. */
export function sessionHeading(page: Page): { passage: PassageId; title: string } | undefined {
  const passage = wordsOn(page, 'session')[0]?.rewrite.passage;
  if (passage?.of !== 'session') return undefined;
  const title = sessionName({ number: passage.number, title: titleOn(page, 'session') });
  return { passage, title };
}

/** The journey's opening, if it stands on this page. */
export function openingOn(page: Page): PassageId | undefined {
  const [words] = wordsOn(page, 'opening');
  const own = passageOf(page);
  const first = own.of === 'days' && own.from === 1;
  return words?.rewrite.passage ?? (first ? { of: 'opening', journey: own.journey } : undefined);
}

export function titled(page: Page, heading: string): string {
  const title = titleOn(page, 'day');
  return title ? `${title} (${heading})` : heading;
}
