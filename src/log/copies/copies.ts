import { soundPart, type Line } from '../format/file';
import { labelRecords, type Head, type Header, type LogRecord } from '../format/records';

/** What two copies of one campaign come to. `fork` is our side, when each has play of its own. */
export interface Reconciled {
  records: LogRecord[];
  fork?: LogRecord[];
}

/** For records that the reader made, whose keys are in the schema's order. */
function sameRecord(a: LogRecord | undefined, b: LogRecord | undefined): boolean {
  return a !== undefined && JSON.stringify(a) === JSON.stringify(b);
}

export function sameHead(a: Head, b: LogRecord | undefined): boolean {
  return (
    b?.kind === 'head' &&
    (['n', 'at', 'tip', 'undo', 'redo'] as const).every((key) => a[key] === b[key])
  );
}

export function beginsWith(records: readonly LogRecord[], start: readonly LogRecord[]): boolean {
  return start.every((record, n) => sameRecord(record, records[n]));
}

/** Whether a copy holds these records and nothing else. */
export function holdsExactly(copy: readonly Line[], records: readonly LogRecord[]): boolean {
  return (
    copy.length === records.length &&
    copy.every((line, n) => 'record' in line && sameRecord(line.record, records[n]))
  );
}

/**
 * A head carries its number and its millisecond, so two copies that share one share all play before
 * it. Up to there, each fills the other's holes. After it, each goes as far as it can alone.
 *
 *     ours    0 1 2 3 4 5 6 7          records   0 1 2 3 4 5 a b
 *     theirs  0 1 ? 3 4 5 a b          fork      0 1 2 3 4 5 6 7
 *                       ^ shared
 */
export function reconcile(ourLines: readonly Line[], theirLines: readonly Line[]): Reconciled {
  const [ours, theirs] = [byNumber(ourLines), byNumber(theirLines)];
  const shared =
    [...ours.values()].findLast(
      (record) => record.kind === 'head' && sameRecord(record, theirs.get(record.n)),
    )?.n ?? -1;

  function* follow(side: Map<number, LogRecord>): Generator<Line> {
    for (let n = 0; ; n++) {
      const record = n <= shared ? (ours.get(n) ?? theirs.get(n)) : side.get(n);
      if (!record) return;
      yield { number: n + 1, record };
    }
  }
  const our = soundPart(follow(ours)).records;
  const their = soundPart(follow(theirs)).records;
  if (their.length <= shared + 1) return { records: our };
  if (our.length <= shared + 1) return { records: their };
  return { records: their, fork: our };
}

function byNumber(lines: readonly Line[]): Map<number, LogRecord> {
  const records = new Map<number, LogRecord>();
  for (const line of lines) {
    if ('record' in line && !records.has(line.record.n)) records.set(line.record.n, line.record);
  }
  return records;
}

/** The same play and the same dice as a campaign of its own, out of the bin. */
export function asCopy(
  records: readonly LogRecord[],
  { id, name, at }: Pick<Header, 'id' | 'name' | 'at'>,
): LogRecord[] {
  const renamed = labelRecords(records.at(-1) as Head, { type: 'CampaignRenamed', name }, at);
  const restored = labelRecords(renamed[1], { type: 'CampaignRestored' }, at);
  return [{ ...(records[0] as Header), id }, ...records.slice(1), ...renamed, ...restored];
}
