import { sameJson } from '../../base/copy';
import { collected, type Work } from '../../base/work';
import { fresh, seal, unsealed, type StoredRecord, type Unsealed } from '../format/codec';
import { isSealed, type Line } from '../format/file';
import { labelRecords, type Head, type Header, type WrittenRecord } from '../format/records';
import { blankSummary, summaryAfter, type CampaignSummary } from '../format/summary';

/** One campaign's stored records, from its header to a head, each in its place. */
export type StoredHistory = readonly StoredRecord[];

export const headerOf = (history: StoredHistory): Header => history[0]?.record as Header;
export const lastHead = (history: StoredHistory): Head => history.at(-1)?.record as Head;
export const recordsOf = (history: StoredHistory): WrittenRecord[] =>
  history.map(({ record }) => record);

export function summaryOf(history: StoredHistory): CampaignSummary {
  return summaryAfter(blankSummary(headerOf(history)), recordsOf(history));
}

export function sameHead(a: Head, b: WrittenRecord | undefined): boolean {
  return (
    b?.kind === 'head' &&
    (['n', 'at', 'tip', 'undo', 'redo'] as const).every((key) => a[key] === b[key])
  );
}

/** Whether two lines were written as the same record, in whichever format. */
export function sameRecord(a: StoredRecord, b: StoredRecord | undefined): boolean {
  if (!b) return false;
  if (a.sum && b.sum) return a.sum === b.sum;
  if (a.record === b.record || a.text === b.text) return true;
  // The reader puts keys in the schema's order.
  return sameJson(a.record, b.record);
}

/** Whether a copy holds these records, unaltered, and nothing else. Its format may be another. */
export function holdsExactly(
  copy: readonly (Line | StoredRecord)[],
  history: StoredHistory,
): boolean {
  return (
    copy.length === history.length &&
    copy.every((line, n) => 'record' in line && !line.altered && sameRecord(line, history[n]))
  );
}

function* reopened(history: StoredHistory): Generator<Required<Unsealed>> {
  for (const stored of history) yield unsealed(stored);
}

/** The history in today's format, with sums that hold. */
export function* upgraded(history: StoredHistory): Work<StoredHistory> {
  if (history.every((stored) => isSealed(stored) && !stored.altered)) return history;
  return yield* collected(seal(reopened(history)), history.length);
}

/** The history with whole actions added to it. */
export function* extended(
  history: StoredHistory,
  records: readonly WrittenRecord[],
): Work<StoredHistory> {
  const before = yield* upgraded(history);
  return [...before, ...seal(records.map(fresh), before.at(-1)?.sum)];
}

/** The same play and the same dice as a campaign of its own, out of the bin. */
export function* asCopy(
  history: StoredHistory,
  { id, name, at }: Pick<Header, 'id' | 'name' | 'at'>,
): Work<StoredHistory> {
  const renamed = labelRecords(lastHead(history), { type: 'CampaignRenamed', name }, at);
  const restored = labelRecords(renamed[1], { type: 'CampaignRestored' }, at);
  function* records(): Generator<Unsealed> {
    for (const each of reopened(history)) {
      const { record, value } = each;
      yield record.n === 0
        ? { record: { ...(record as Header), id }, value: { ...(value as Header), id } }
        : each;
    }
    yield* [...renamed, ...restored].map(fresh);
  }
  return yield* collected(seal(records()), history.length);
}
