// A replay gives most entries again as they were, or nearly. Each is stored as a variant of the one
// that it replays. Only storage sees variants: whoever reads a log is given whole entries.
import { passesAsIs } from '../../base/as-is';
import { entrySchema, type Entry } from '../../campaign/entry';
import { changesBetween, withChanges } from './changes';
import { parentOf, type LogRecord, type Variant, type WrittenRecord } from './records';

type Body = Pick<Entry, 'at' | 'day' | 'command' | 'events'>;

const bodyOf = ({ at, day, command, events }: Entry): Body => ({ at, day, command, events });

/** The entry as a variant of `base`, which it replays, unless they have next to nothing in common. */
export function asVariant(entry: Entry, base: Entry | undefined): Entry | Variant {
  const { n, parent } = entry;
  if (!base || parent === null) return entry;
  const changes = changesBetween(bodyOf(base), bodyOf(entry)) as Variant['changes'];
  if (Array.isArray(changes)) return entry;
  return {
    kind: 'variant',
    n,
    replays: base.n,
    ...(changes && { changes }),
    ...(parent !== n - 1 && { parent }),
  };
}

/** What a variant stands for, before any schema has seen it. */
export function spelledOut(variant: Variant, base: Entry): Entry {
  const { n, replays, changes } = variant;
  const body = (changes ? withChanges(bodyOf(base), changes) : bodyOf(base)) as Body;
  return { ...base, ...body, kind: 'entry', n, parent: parentOf(variant), replays };
}

/** Throws unless the variant makes an entry of its base. */
function entryOf(variant: Variant, base: LogRecord | undefined): Entry {
  if (base?.kind !== 'entry') throw new Error(`Record ${variant.replays} is not an entry.`);
  const entry = spelledOut(variant, base);
  return !variant.changes || passesAsIs(entrySchema, entry) ? entry : entrySchema.parse(entry);
}

/** Adds records to all those before them, with each variant as its entry. */
export function addInFull(all: LogRecord[], added: readonly WrittenRecord[]): void {
  for (const record of added) {
    all.push(record.kind === 'variant' ? entryOf(record, all[record.replays]) : record);
  }
}

/** The written records numbered `from` up to but not including `to`. */
type ReadWritten = (from: number, to: number) => Promise<readonly WrittenRecord[]>;

/** Bases that lie further apart than this are read separately. */
const GAP = 64;

/** Some of a log's records, with each variant as its entry. Reads no more than their bases. */
export async function inFull(
  records: readonly WrittenRecord[],
  read: ReadWritten,
): Promise<LogRecord[]> {
  const wanted = new Set(records.flatMap((each) => (each.kind === 'variant' ? each.replays : [])));
  if (wanted.size === 0) return records as LogRecord[];
  const ranges: [number, number][] = [];
  for (const n of [...wanted].sort((a, b) => a - b)) {
    const last = ranges.at(-1);
    if (last && n < last[1] + GAP) last[1] = n + 1;
    else ranges.push([n, n + 1]);
  }
  const near = await Promise.all(ranges.map((range) => read(...range)));
  const found = await inFull(
    near.flat().filter(({ n }) => wanted.has(n)),
    read,
  );
  const bases = new Map(found.map((base) => [base.n, base]));
  return records.map((each) =>
    each.kind === 'variant' ? entryOf(each, bases.get(each.replays)) : each,
  );
}
