import { refuse } from '../../src/base/refusal';
import { holdsExactly, reconcile, sameHead } from '../../src/log/copies/copies';
import { NO_FILE } from '../../src/log/copies/folder';
import { campaignFileText, soundPart, type Line } from '../../src/log/format/file';
import type { Header, LogRecord } from '../../src/log/format/records';
import { host } from './host';
import { readInSlices } from './reading';
import { readableText, replaceRows } from './rows';
import { addCopy, summaryOf, summaries, register, rowOf, type CampaignStore } from './store';

/** Takes a failed action back out of the file, where the next check would count it as done. */
export async function withdrawFailed({ unconfirmed }: CampaignStore, id: string): Promise<void> {
  const text = unconfirmed.get(id);
  if (text) await host.withdraw(id, text);
  unconfirmed.delete(id);
}

/** Reads both copies in full, makes them agree without losing play, and returns the records. */
export async function repair(store: CampaignStore, id: string): Promise<LogRecord[]> {
  await withdrawFailed(store, id);
  try {
    return await repairCopies(store, id);
  } finally {
    store.listener.repairing(undefined);
  }
}

async function repairCopies(store: CampaignStore, id: string): Promise<LogRecord[]> {
  const { db, listener } = store;
  const watch = { progress: listener.repairing };
  const file = await host.read(id);
  const fileLines = linesOf(id, await readInSlices(file.text, watch));
  const ourText = await readableText(db, id);
  const ourLines = ourText === file.text ? fileLines : await readInSlices(ourText, watch);
  const { fault } = soundPart(fileLines);
  const spare = ourLines.length === 0 && fault ? await latestBackup(id) : ourLines;
  const { records, fork } = reconcile(spare, fileLines);
  if (records.length === 0) refuse(fault ?? 'Neither copy can be read.');

  // Whatever is about to be replaced is first made safe somewhere else.
  const summary = summaryOf(records);
  const told: string[] = [];
  if (fork) {
    const rivals = [...summaries(store), { ...summaryOf(fork), binned: false }];
    const { name } = await addCopy(store, fork, 'this computer', rivals);
    told.push(`Its file held different play from this computer’s, which is kept as “${name}”.`);
  }
  let { stamp } = file;
  if (!holdsExactly(fileLines, records)) {
    const written = await host.write(id, stamp, campaignFileText(records));
    const source = ourLines.length > 0 ? 'the app’s own copy' : 'all that could be read';
    told.push(`Its file ${fileTrouble(stamp, fileLines, records)}, and is rebuilt from ${source}.`);
    if (written.aside) told.push(`The file as found is kept at ${written.aside}.`);
    stamp = written.stamp;
  }
  const row = rowOf(records, stamp);
  if (holdsExactly(ourLines, records)) await db.campaigns.put(row, id);
  else {
    const damaged = !holdsExactly(ourLines, soundPart(ourLines).records);
    if (damaged) await host.setAside(id, ourText);
    await replaceRows(db, records, row);
    if (damaged || ourLines.length === 0) {
      const trouble = damaged ? 'damaged' : 'missing';
      told.unshift(`The app’s own copy was ${trouble}, so it was recovered from its file.`);
    } else if (!fork) told.unshift('Its file held later play, which is now here too.');
  }

  const before = store.campaigns.get(id);
  register(store, row);
  if (told.length > 0) listener.notice(`“${summary.name}”: ${told.join(' ')}`);
  if (before && !sameHead(before.head, row.head)) listener.replaced(id);
  return records;
}

/** A file whose header is another campaign's says nothing of this one. */
function linesOf(id: string, lines: Line[]): Line[] {
  const [first] = lines;
  const header = first && 'record' in first ? (first.record as Partial<Header>) : {};
  return header.id && header.id !== id ? [{ number: 1, fault: 'it is another campaign’s' }] : lines;
}

async function latestBackup(id: string): Promise<Line[]> {
  const [latest] = await host.backups(id);
  return latest ? readInSlices(await host.readBackup(id, latest.at)) : [];
}

function fileTrouble(stamp: string, lines: readonly Line[], records: LogRecord[]): string {
  if (stamp === NO_FILE) return 'was missing';
  const older = lines.length > 0 && records[lines.length - 1]?.kind === 'head';
  if (older && holdsExactly(lines, records.slice(0, lines.length))) return 'was an older copy';
  return 'was damaged or cut off';
}
