import { LIMITS } from '../../base/limits';
import { refuse } from '../../base/refusal';
import type { Entry } from '../../campaign/entry';
import {
  decode,
  decodeVariant,
  fromNewer,
  seal,
  type StoredRecord,
  type Unreadable,
} from './codec';
import { digest } from './hashes';
import { placeFault } from './links';
import { lacksPicture, type LogRecord, type WrittenRecord } from './records';
import { asVariant } from './variants';

/** A line that holds a record. `unchained` marks a head whose hash is not that of the lines before. */
export interface RecordLine extends StoredRecord {
  number: number;
  unchained?: boolean;
  /** What a variant stands for, by the lines before it in this copy. */
  entry?: Entry;
}

/** One line of a campaign file: a record, or why it is not one. */
export type Line = RecordLine | ({ number: number } & Unreadable);

export const NOT_A_CAMPAIGN = 'This is not a Waylog campaign file.';

/** Past this many bad lines there is nothing worth looking for. */
const MOST_FAULTS = 1_000;

export function storedText(stored: readonly StoredRecord[]): string {
  return stored.map(({ text }) => `${text}\n`).join('');
}

/** A whole campaign, from its header on, as a file of today's format. */
export function campaignFileText(records: readonly LogRecord[]): string {
  const written = records.map((record) => {
    if (record.kind !== 'entry' || record.replays === undefined) return { record };
    const base = records[record.replays];
    return { record: asVariant(record, base?.kind === 'entry' ? base : undefined) };
  });
  return storedText([...seal(written)]);
}

/** The records of a campaign file, up to its last head. Any damage is refused, by line. */
export function readCampaignFile(text: string): LogRecord[] {
  const { stored, fault } = soundPart(readLines(text));
  return fault ? refuse(fault) : stored.map(({ record, entry }) => entry ?? (record as LogRecord));
}

/** Whether a file that begins so is meant for a campaign, sound or not. */
export function beginsACampaign(start: string): boolean {
  return /^\s*\{[^\n{]*"kind"\s*:\s*"campaign"/.test(start);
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

/** Reads each line, carrying on past damage. A newer Waylog's file or a passed limit is refused. */
export function readLines(text: string, progress?: (share: number) => void): Generator<Line> {
  return chained(decoded(text, progress));
}

function* decoded(text: string, progress?: (share: number) => void): Generator<Line> {
  checkFileSize(text.length);

  const rows = text.trimEnd().split('\n', LIMITS.records + 1);
  checkRecordCount(rows.length);
  let faults = 0;
  let sealed: boolean | undefined;
  const spellOut = variantReader();
  for (const [index, row] of rows.entries()) {
    // Trimming also takes off a byte-order mark and a carriage return.
    const json = row.trim();
    if (!json) continue;
    const line = spellOut(Object.assign(decode(json, sealed), { number: index + 1 }));
    if ('record' in line && line.record.kind === 'campaign') sealed ??= isSealed(line);
    progress?.(index / rows.length);
    yield line;
    if ('fault' in line && ++faults === MOST_FAULTS) return;
  }
}

/** Takes a file's lines in order, and gives each variant's its `entry`, if its base could be read. */
function variantReader(): (line: Line) => Line {
  // Few entries are ever replayed, and their text is in memory as it is, so they are read again.
  const bases: (string | RecordLine)[] = [];
  return (line) => {
    if ('fault' in line) return line;
    const { record, text, number } = line;
    if (record.kind === 'entry') bases[record.n] = text;
    const known = record.kind === 'variant' && bases[record.replays];
    if (!known) return line;
    const base = (typeof known === 'string' ? decode(known) : known) as RecordLine;
    const altered = line.altered || base.altered;
    const entry = decodeVariant(record, base.entry ?? (base.record as Entry), !altered);
    if ('fault' in entry) return { ...entry, number };
    line.entry = entry;
    bases[record.n] = altered ? { ...line, altered } : line;
    return line;
  };
}

/** Whether a record is stored in a format that has sums. */
export function isSealed({ sum, altered }: StoredRecord): boolean {
  return Boolean(sum || altered);
}

/** Altered, other than by leaving its picture beside the backups. */
export function isTampered({ altered, record }: StoredRecord): boolean {
  return Boolean(altered) && !lacksPicture(record);
}

/** Checks each head's hash, unless a line that it covers is already known to be wrong. */
export function* chained(lines: Iterable<Line>): Generator<Line> {
  let sums: string | undefined = '';
  for (const line of lines) {
    const sum = 'record' in line && !isTampered(line) ? line.sum : undefined;
    if ('record' in line && line.record.kind === 'head') {
      const unchained = Boolean(sum && sums !== undefined && digest(sums) !== line.hash);
      yield unchained === Boolean(line.unchained) ? line : { ...line, unchained };
      sums = sum;
    } else {
      yield line;
      sums = sum && sums !== undefined ? sums + sum : undefined;
    }
  }
}

/** Why the hashes do not vouch for a line. */
export function hashFault(line: RecordLine): string | undefined {
  if (isTampered(line)) return 'it has been altered since it was written';
  if (line.unchained) return 'a record since the head before it is not the one that was written';
  return undefined;
}

export interface SoundPart {
  stored: RecordLine[];
  fault?: string;
  /** The fault is no damage, and the campaign must be left as it is. */
  newer?: boolean;
}

/** The whole actions that come before the first fault, and that fault in words. */
export function soundPart(lines: Iterable<Line>, { keepAltered = false } = {}): SoundPart {
  const stored: RecordLine[] = [];
  const records: WrittenRecord[] = [];
  let fault: string | undefined;
  let newer = false;
  for (const line of lines) {
    const why =
      'fault' in line
        ? line.fault
        : (placeFault(line.record, records) ??
          (keepAltered && isTampered(line) ? undefined : hashFault(line)));
    if (why) {
      newer = 'fault' in line && line.unknown === records.length;
      fault = newer ? fromNewer(why) : `Line ${line.number} is damaged: ${why}.`;
      const isHeader = 'record' in line && line.record.kind === 'campaign';
      if (records.length === 0 && !isHeader) fault = undefined;
      break;
    }
    stored.push(line as RecordLine);
    records.push((line as RecordLine).record);
  }
  if (records.length === 0) return { stored, fault: fault ?? NOT_A_CAMPAIGN };
  stored.length = records.findLastIndex(({ kind }) => kind === 'head') + 1;
  if (stored.length === 0) fault ??= 'The file is cut off after its first line.';
  return { stored, fault, newer };
}
