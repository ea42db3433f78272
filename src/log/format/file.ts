import { LIMITS } from '../../base/limits';
import { refuse } from '../../base/refusal';
import { FORMAT_VERSION, recordSchema, type LogRecord } from './records';

/** One line of a campaign file: a record, or why it is not one. */
export type Line = { number: number } & ({ record: LogRecord } | { fault: string });

export const NOT_A_CAMPAIGN = 'This is not a Waylog campaign file.';

/** Past this many bad lines there is nothing worth looking for. */
const MOST_FAULTS = 1_000;

export function campaignFileText(records: readonly LogRecord[]): string {
  return records.map((record) => `${JSON.stringify(record)}\n`).join('');
}

/** The records of a campaign file, up to its last head. Any damage is refused, by line. */
export function readCampaignFile(text: string): LogRecord[] {
  const { records, fault } = soundPart(readLines(text));
  return fault ? refuse(fault) : records;
}

export function checkFileSize(bytes: number): void {
  if (bytes > LIMITS.campaignFileBytes) {
    refuse(`A campaign file can be at most ${LIMITS.campaignFileBytes / 1024 / 1024} MB.`);
  }
}

export function checkRecordCount(count: number): void {
  if (count > LIMITS.records) {
    refuse(`A campaign can have at most ${LIMITS.records.toLocaleString('en')} records.`);
  }
}

/** Reads each line alone, carrying on past damage. A newer format or a passed limit is refused. */
export function* readLines(text: string, progress?: (share: number) => void): Generator<Line> {
  checkFileSize(text.length);

  const rows = text.trimEnd().split('\n', LIMITS.records + 1);
  checkRecordCount(rows.length);
  let faults = 0;
  for (const [index, row] of rows.entries()) {
    // Trimming also takes off a byte-order mark and a carriage return.
    const json = row.trim();
    if (!json) continue;
    const line = readLine(json, index + 1);
    progress?.(index / rows.length);
    yield line;
    if ('fault' in line && ++faults === MOST_FAULTS) return;
  }
}

function readLine(json: string, number: number): Line {
  let value: { kind?: unknown; format?: unknown } | null;
  try {
    value = JSON.parse(json);
  } catch {
    return { number, fault: 'it is cut off or is not JSON' };
  }
  if (value?.kind === 'campaign' && typeof value.format === 'number') checkFormat(value.format);
  const { data, error } = recordSchema.safeParse(value);
  if (data) return { number, record: data };
  const path = error.issues[0]?.path.join('.');
  return { number, fault: path ? `its “${path}” is not valid` : 'it is not a record' };
}

function checkFormat(format: number): void {
  if (format <= FORMAT_VERSION) return;
  refuse(
    `This campaign is in format ${format}, from a newer Waylog; this one reads format ${FORMAT_VERSION}. Update Waylog to open it.`,
  );
}

/** The whole actions that come before the first fault, and that fault in words. */
export function soundPart(lines: Iterable<Line>): { records: LogRecord[]; fault?: string } {
  const records: LogRecord[] = [];
  let fault: string | undefined;
  for (const line of lines) {
    const why = 'fault' in line ? line.fault : placeFault(line.record, records);
    if (why) {
      fault = `Line ${line.number} is damaged: ${why}.`;
      break;
    }
    if ('record' in line) records.push(line.record);
  }
  if (records.length === 0) return { records, fault: NOT_A_CAMPAIGN };
  records.length = records.findLastIndex(({ kind }) => kind === 'head') + 1;
  if (records.length === 0) fault ??= 'The file is cut off after its first line.';
  return { records, fault };
}

/** Why a record cannot follow those before it. Links only point backwards, so no walk can loop. */
export function placeFault(
  record: LogRecord,
  before: readonly Pick<LogRecord, 'kind'>[],
): string | undefined {
  if (record.n !== before.length) return `record ${before.length} should come here`;
  if ((record.kind === 'campaign') !== (record.n === 0)) return 'the header must come first, once';
  const broken = links(record).find(([, n, kind]) => n !== null && before[n]?.kind !== kind);
  return broken && `its “${broken[0]}” is not an earlier ${broken[2]}`;
}

function links(record: LogRecord): [name: string, n: number | null, kind: 'entry' | 'head'][] {
  if (record.kind === 'entry') {
    return [
      ['parent', record.parent, 'entry'],
      ['replays', record.replays ?? null, 'entry'],
    ];
  }
  if (record.kind === 'label' && record.event.type === 'BranchNamed') {
    return [['entry', record.event.entry, 'entry']];
  }
  if (record.kind !== 'head') return [];
  return [
    ['tip', record.tip, 'entry'],
    ['undo', record.undo, 'head'],
    ['redo', record.redo, 'head'],
  ];
}
