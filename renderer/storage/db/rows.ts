import { Dexie, type Collection, type Table } from 'dexie';
import { decode, type StoredRecord } from '../../../src/log/format/codec';
import type { ImageRecord, LogRecord, WrittenRecord } from '../../../src/log/format/records';
import { inFull } from '../../../src/log/format/variants';
import { blockText, readBlock, type Block } from './block';
import type { Database, CampaignRow } from './database';

/** Record `n` is line `n % BLOCK` of block `n / BLOCK`. */
const BLOCK = 64;

/** Waiting for each so many to be taken lets the window draw during a long write. */
const BLOCKS_AT_ONCE = 64;

const NO_LINES: Block = { lines: [], sound: true };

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
  before: Block,
  stored: readonly StoredRecord[],
): Promise<void> {
  const first = blockOf(stored[0]?.record.n ?? 0);
  const lines = before.lines.concat(
    stored.map(({ record, text }) => (record.kind === 'image' ? '' : text)),
  );
  const sound = before.sound && stored.every(({ sum, altered }) => sum && !altered);
  const puts: Promise<unknown>[] = [];
  for (let i = 0; i * BLOCK < lines.length; i++) {
    const text = blockText({ lines: lines.slice(i * BLOCK, (i + 1) * BLOCK), sound });
    puts.push(db.blocks.put(text, [id, first + i]));
    if (puts.length === BLOCKS_AT_ONCE) await Dexie.Promise.all(puts.splice(0));
  }
  await Dexie.Promise.all(puts);
  for (const { record, text } of stored) {
    if (record.kind === 'image') await db.images.put(text, [id, record.n]);
  }
}

export function appendRows(
  db: Database,
  stored: readonly StoredRecord[],
  row: CampaignRow,
): Promise<void> {
  const { id } = row.cover;
  const from = stored[0]?.record.n ?? 0;
  return db.transaction('rw', db.campaigns, db.blocks, db.images, async () => {
    const [stood, block] = await Dexie.Promise.all([
      db.campaigns.get(id),
      db.blocks.get([id, blockOf(from)]),
    ]);
    const before = block === undefined ? NO_LINES : readBlock(block);
    if (stood?.head.n !== from - 1 || before.lines.length !== from % BLOCK) damaged();
    await Dexie.Promise.all([putRecords(db, id, before, stored), db.campaigns.put(row, id)]);
  });
}

export async function deleteRows(db: Database, id: string): Promise<void> {
  for (const table of [db.blocks, db.images, db.cache] as Table[]) await rowsOf(table, id).delete();
  await db.campaigns.delete(id);
}

/** The cache can be kept only if every record keeps its number and its meaning. */
export function replaceRows(
  db: Database,
  stored: readonly StoredRecord[],
  row: CampaignRow,
  { keepCache = false } = {},
): Promise<void> {
  const { id } = row.cover;
  return db.transaction('rw', db.tables, async () => {
    for (const table of [db.blocks, db.images, ...(keepCache ? [] : [db.cache])] as Table[]) {
      await rowsOf(table, id).delete();
    }
    await putRecords(db, id, NO_LINES, stored);
    await db.campaigns.put(row, id);
  });
}

function soundRecord(
  text: string | undefined,
  n: number,
  row: CampaignRow,
  vouched = false,
): StoredRecord {
  const line = decode(text ?? '', row.sum !== undefined, vouched);
  return 'record' in line && !line.altered && line.record.n === n ? line : damaged();
}

/** Rejects unless every record of the range is there, and as it was written. Leaves out images. */
export async function readRows(
  db: Database,
  row: CampaignRow,
  from: number,
  to: number,
): Promise<StoredRecord[]> {
  if (to <= from) return [];
  const { id } = row.cover;
  const first = blockOf(from);
  const blocks = await db.blocks
    .where(':id')
    .between([id, first], [id, blockOf(to - 1) + 1])
    .toArray();
  const read = blocks.map(readBlock);
  const stored: StoredRecord[] = [];
  for (let n = from; n < to; n++) {
    const block = read[blockOf(n) - first];
    const line = block?.lines[n % BLOCK];
    if (line === '' && (await db.images.where(':id').equals([id, n]).count())) continue;
    stored.push(soundRecord(line, n, row, block?.sound));
  }
  return stored;
}

/** The same, with each replayed entry in full. */
export async function readRecords(
  db: Database,
  row: CampaignRow,
  from: number,
  to: number,
): Promise<LogRecord[]> {
  const written = async (from: number, to: number): Promise<WrittenRecord[]> =>
    (await readRows(db, row, from, to)).map(({ record }) => record);
  return inFull(await written(from, to), written);
}

export async function readImage(db: Database, row: CampaignRow, n: number): Promise<ImageRecord> {
  const { record } = soundRecord(await db.images.get([row.cover.id, n]), n, row);
  return record.kind === 'image' ? record : damaged();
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
      readBlock(text).lines.map((line, i) => `${line || (images.get(block * BLOCK + i) ?? '')}\n`),
    )
    .join('');
}
