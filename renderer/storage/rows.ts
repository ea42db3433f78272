import { Dexie, type Collection, type Table } from 'dexie';
import type { ImageRecord, LogRecord } from '../../src/log/format/records';
import type { Database, CampaignRow } from './database';

/** Record `n` is line `n % BLOCK` of block `n / BLOCK`. */
const BLOCK = 64;

const blockOf = (n: number): number => Math.floor(n / BLOCK);

function rowsOf<T, K>(table: Table<T, K>, id: string): Collection<T, K> {
  return table.where(':id').between([id, Dexie.minKey], [id, []]);
}

function damaged(): never {
  throw new Error('The app’s own copy of the campaign is damaged.');
}

/** Writes records after `before`, the lines already in their first block. */
async function putRecords(
  db: Database,
  id: string,
  before: readonly string[],
  records: readonly LogRecord[],
): Promise<void> {
  const first = blockOf(records[0]?.n ?? 0);
  const lines = before.concat(records.map((r) => (r.kind === 'image' ? '' : JSON.stringify(r))));
  const blocks = Array.from({ length: Math.ceil(lines.length / BLOCK) }, (_, i) =>
    db.blocks.put(lines.slice(i * BLOCK, (i + 1) * BLOCK).join('\n'), [id, first + i]),
  );
  await Dexie.Promise.all(blocks);
  for (const record of records) {
    if (record.kind === 'image') await db.images.put(JSON.stringify(record), [id, record.n]);
  }
}

export function appendRows(
  db: Database,
  records: readonly LogRecord[],
  row: CampaignRow,
): Promise<void> {
  const { id } = row.cover;
  const from = records[0]?.n ?? 0;
  return db.transaction('rw', db.campaigns, db.blocks, db.images, async () => {
    const [stood, block] = await Dexie.Promise.all([
      db.campaigns.get(id),
      db.blocks.get([id, blockOf(from)]),
    ]);
    const before = block?.split('\n') ?? [];
    if (stood?.head.n !== from - 1 || before.length !== from % BLOCK) damaged();
    await Dexie.Promise.all([putRecords(db, id, before, records), db.campaigns.put(row, id)]);
  });
}

export function replaceRows(
  db: Database,
  records: readonly LogRecord[],
  row: CampaignRow,
): Promise<void> {
  const { id } = row.cover;
  return db.transaction('rw', db.tables, async () => {
    for (const table of [db.blocks, db.images, db.cache] as Table[]) {
      await rowsOf(table, id).delete();
    }
    await putRecords(db, id, [], records);
    await db.campaigns.put(row, id);
  });
}

/** Rejects unless every record of the range is there. */
export async function readRows(
  db: Database,
  id: string,
  from: number,
  to: number,
): Promise<LogRecord[]> {
  if (to <= from) return [];
  const first = blockOf(from);
  const blocks = await db.blocks
    .where(':id')
    .between([id, first], [id, blockOf(to - 1) + 1])
    .toArray();
  const lines = blocks.flatMap((text) => text.split('\n'));
  const records: LogRecord[] = [];
  for (let n = from; n < to; n++) {
    const line = lines[n - first * BLOCK] ?? damaged();
    if (!line) continue;
    const record = JSON.parse(line) as LogRecord;
    records.push(record.n === n ? record : damaged());
  }
  return records;
}

export async function readImage(db: Database, id: string, n: number): Promise<ImageRecord> {
  return JSON.parse((await db.images.get([id, n])) ?? damaged());
}

/** All that can still be read of a campaign, as the text of its file. */
export async function readableText(db: Database, id: string): Promise<string> {
  const readable = async (table: Database['blocks']): Promise<Map<number, string>> => {
    const keys = await rowsOf(table, id).primaryKeys();
    const texts = await Promise.all(keys.map((key) => table.get(key).catch(() => '')));
    return new Map(keys.map(([, n], i) => [n, String(texts[i])]));
  };
  const images = await readable(db.images);
  return [...(await readable(db.blocks))]
    .flatMap(([block, text]) =>
      text.split('\n').map((line, i) => `${line || (images.get(block * BLOCK + i) ?? '')}\n`),
    )
    .join('');
}
