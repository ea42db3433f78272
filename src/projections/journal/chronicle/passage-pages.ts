import { ofKind } from '../../../engine/diary/diary';
import { digest } from '../../../log/format/hashes';
import type { PassageId } from '../../../model/world/rewrite';
import { sharedFacts, type Page } from './pages';

/** The passage that a page is, as it was generated. */
export function passageOf({ from, to, day, journey, moments }: Page): PassageId {
  if (journey && day !== null)
    return { of: 'days', journey: journey.number, from: day, to: day + to - from };
  const facts = sharedFacts(moments);
  if (journey && ofKind(facts, 'recorded').length > 0)
    return { of: 'days', journey: journey.number, from: 1, to: 1 };
  return ofKind(facts, 'passed').length > 0 ? { of: 'span', from, to } : { of: 'date', day: from };
}

/** Whether `inner` begins within `outer`. */
export function beginsIn(inner: PassageId, outer: PassageId): boolean {
  if (inner.of === 'days' && outer.of === 'days')
    return inner.journey === outer.journey && outer.from <= inner.from && inner.from <= outer.to;
  // Time that passes ends on the morning of `to`, where more may begin.
  if (inner.of === 'span' && outer.of === 'span')
    return inner.from === outer.from || (outer.from < inner.from && inner.from < outer.to);
  return inner.of === 'date' && outer.of === 'date' && inner.day === outer.day;
}

/** The pages that a passage tells of. An opening goes with its journey's first. */
export function pagesOf(passage: PassageId, pages: readonly Page[]): Page[] {
  if (passage.of === 'session') return pages.filter(({ session }) => session === passage.number);
  if (passage.of === 'opening')
    return pagesOf({ of: 'days', journey: passage.journey, from: 1, to: 1 }, pages).slice(0, 1);
  const near = ({ journey, undated }: Page): boolean =>
    !undated && (passage.of !== 'days' || journey?.number === passage.journey);
  return pages.filter((page) => near(page) && beginsIn(passageOf(page), passage));
}

/** What happened in a passage, in order. Wording, notes, contests and bare dice are no part of it. */
function factsIn(passage: PassageId, pages: readonly Page[]): unknown[] {
  return pagesOf(passage, pages).flatMap(({ from, moments }): unknown[] => {
    if (passage.of === 'opening') return [from, moments[0]?.company];
    return moments
      .filter((it) => !('shared' in it && ['note', 'contest'].includes(it.shared.kind)))
      .map((moment) => [from, moment]);
  });
}

/** The order of an object's fields depends on whether it has been stored. */
function sumOf(facts: readonly unknown[]): string {
  const sorted = (_key: string, value: unknown): unknown =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return digest(JSON.stringify(facts, sorted));
}

/**
 * A digest of a passage's facts. `pages` are the whole campaign's, as generated. Words that are only
 * added to a passage still in play leave room for more: then it begins with how many there were.
 */
export function factsDigest(passage: PassageId, pages: readonly Page[], adding: boolean): string {
  const facts = factsIn(passage, pages);
  const latest = pages.findLast(({ day }) => day !== null);
  const inPlay = latest && pagesOf(passage, [latest]).length > 0;
  const ended = ofKind(sharedFacts(latest?.moments ?? []), 'ended').length > 0;
  const open = adding && (passage.of !== 'days' || (inPlay && !ended));
  return `${open ? facts.length : ''}+${sumOf(facts)}`;
}

export function factsHold(known: string, passage: PassageId, pages: readonly Page[]): boolean {
  const [count, sum] = known.split('+');
  return sum === sumOf(factsIn(passage, pages).slice(0, count ? Number(count) : undefined));
}
