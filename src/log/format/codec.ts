import type { z } from 'zod';
import { passesAsIs } from '../../base/as-is';
import { checked } from '../../base/fields';
import { refuse } from '../../base/refusal';
import { entrySchema, type Entry } from '../../campaign/entry';
import { upgradeFormat1 } from './format-1';
import { digest, sumHolds, withoutSum, withSum } from './hashes';
import { FORMAT_VERSION, recordSchema, type Variant, type WrittenRecord } from './records';
import { spelledOut } from './variants';

/** A record in today's types, and the line that stores it. Lines go from copy to copy as they are. */
export interface StoredRecord {
  record: WrittenRecord;
  text: string;
  /** Format 1 has neither. Only a head has a hash. */
  sum?: string;
  hash?: string;
  /** It can be read, but its sum says that it is not what was written. */
  altered?: boolean;
}

export interface Unreadable {
  fault: string;
  /** The number of a record of a kind unknown here, with no sum to tell damage from a newer Waylog. */
  unknown?: number;
}

/** A record about to be stored. `value` is what goes into its line, where that is not the same. */
export interface Unsealed {
  record: WrittenRecord;
  value?: WrittenRecord;
}

type Fields = Record<string, unknown>;

export function fromNewer(what: string): string {
  return `This campaign holds something from a newer Waylog: ${what}. Update Waylog to open it.`;
}

/**
 * Reads one line of either copy, or refuses it as a newer Waylog's. `sealed` says whether the
 * campaign is past format 1; where that is not known, the line is left to say.
 * `vouched` says that its sum has been checked before, and that it is known to be unchanged since.
 */
export function decode(text: string, sealed?: boolean, vouched = false): StoredRecord | Unreadable {
  return (sealed && asWritten(text, vouched)) || inDetail(text, sealed);
}

/** Nearly every line is just as Waylog writes it, and that is quickly seen. */
function asWritten(text: string, vouched: boolean): StoredRecord | undefined {
  const { json = '', sum } = withoutSum(text) ?? {};
  if (!sum || !(vouched || digest(json) === sum)) return undefined;
  let record;
  try {
    record = JSON.parse(json);
  } catch {
    return undefined;
  }
  let hash;
  if (record.kind === 'head') ({ hash, ...record } = record);
  if (!passesAsIs(recordSchema, record)) return undefined;
  return {
    record,
    text,
    sum,
    hash: record.kind === 'head' ? String(hash) : undefined,
    altered: false,
  };
}

function inDetail(text: string, sealed?: boolean): StoredRecord | Unreadable {
  let value: Fields;
  let intact: boolean;
  try {
    value = Object(JSON.parse(text));
    intact = typeof value.sum === 'string' && sumHolds(text, value, value.sum);
  } catch {
    return { fault: 'it is cut off or is not JSON' };
  }
  if (value.kind === 'campaign' && typeof value.format === 'number') checkFormat(value.format);

  if (!(sealed ?? ('sum' in value || value.format === FORMAT_VERSION))) {
    const upgraded = upgradeFormat1(value);
    if (passesAsIs(recordSchema, upgraded.data))
      return { record: upgraded.data as WrittenRecord, text };
    const { data, error } = upgraded.success ? recordSchema.safeParse(upgraded.data) : upgraded;
    return data ? { record: data, text } : unreadable(value, error);
  }

  const { data: record, error } = recordSchema.safeParse(value);
  if (!record) {
    return intact ? refuse(fromNewer(unknownIn(value, error))) : unreadable(value, error);
  }
  if (intact) refuseUnknownFields(value, record);
  const sum = typeof value.sum === 'string' ? value.sum : undefined;
  const hash = record.kind === 'head' ? String(value.hash) : undefined;
  return { record, text, sum, hash, altered: !intact };
}

/** The entry that a variant makes of its base. `intact` says that both are as they were written. */
export function decodeVariant(variant: Variant, base: Entry, intact: boolean): Entry | Unreadable {
  const value = spelledOut(variant, base);
  if (!variant.changes || passesAsIs(entrySchema, value)) return value;
  const { data: entry, error } = entrySchema.safeParse(value);
  if (!entry) {
    return intact
      ? refuse(fromNewer(unknownIn(value, error)))
      : { fault: 'its changes do not fit the entry that it replays' };
  }
  if (intact) refuseUnknownFields(value, entry);
  return entry;
}

function refuseUnknownFields(value: Fields, record: WrittenRecord): void {
  const [field] = unknownFields(value, record);
  if (field)
    refuse(fromNewer(`record ${record.n} has a “${field[0]}” that this one does not know`));
}

function checkFormat(format: number): void {
  if (format <= FORMAT_VERSION) return;
  refuse(
    `This campaign is in format ${format}, from a newer Waylog; this one reads format ${FORMAT_VERSION}. Update Waylog to open it.`,
  );
}

function unknownIn({ n }: Fields, { issues }: z.ZodError): string {
  return `record ${Number(n)} has a “${issues[0]?.path.join('.')}” that this one does not know`;
}

function unreadable(value: Fields, error: z.ZodError): Unreadable {
  const [issue] = error.issues;
  const isRecord = typeof value.kind === 'string' && Number.isInteger(value.n) && value.n !== 0;
  if (isRecord && !('sum' in value) && issue && 'discriminator' in issue) {
    return { fault: unknownIn(value, error), unknown: value.n as number };
  }
  const path = issue?.path.join('.');
  return { fault: path ? `its “${path}” is not valid` : 'it is not a record' };
}

/** What a line may have besides its record's own fields. */
function isWrapping(key: string, { kind }: WrittenRecord): boolean {
  return key === 'sum' || key === 'extra' || (key === 'hash' && kind === 'head');
}

/** The fields that a schema dropped in making `record` of `value`, by their dotted paths. */
function unknownFields(value: Fields, record: WrittenRecord): [string, unknown][] {
  const found: [string, unknown][] = [];
  const path: string[] = [];
  function walk(given: Fields, known: Fields): void {
    for (const key in given) {
      const inner = given[key];
      if (!Object.hasOwn(known, key)) {
        if (path.length > 0 || !isWrapping(key, record))
          found.push([[...path, key].join('.'), inner]);
      } else if (typeof inner === 'object' && inner !== null) {
        path.push(key);
        walk(inner as Fields, Object(known[key]));
        path.pop();
      }
    }
  }
  walk(value, record);
  return found;
}

/**
 * A stored record, ready to be stored again in format 2. Fields that somebody added to it by hand
 * move into `extra`, where they are neither lost nor taken for a newer Waylog's.
 */
export function unsealed({ record, text, sum, altered }: StoredRecord): Required<Unsealed> {
  const value = JSON.parse(text);
  if (sum && !altered) {
    delete value.sum;
    if (record.kind === 'head') delete value.hash;
    return { record, value };
  }
  const known = altered ? record : (upgradeFormat1(value).data as WrittenRecord);
  const fields = known === value ? [] : unknownFields(value, known);
  const extra =
    fields.length > 0 ? { was: value.extra, ...Object.fromEntries(fields) } : value.extra;
  return { record, value: Object.assign({}, known, { extra }) };
}

/** Gives records their lines. `after` is the sum of the head that they follow, if they follow one. */
export function* seal(records: Iterable<Unsealed>, after = ''): Generator<StoredRecord> {
  let sums = after;
  for (const { record, value = record } of records) {
    const hash = record.kind === 'head' ? digest(sums) : undefined;
    const { text, sum } = withSum(hash ? { ...value, hash } : value);
    sums = hash ? sum : sums + sum;
    yield { record, text, sum, hash };
  }
}

/** What is stored must pass the reader, or it would one day be taken for a newer Waylog's. */
export function fresh(record: WrittenRecord): Unsealed {
  return { record: checked(recordSchema, record) };
}
