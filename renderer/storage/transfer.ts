import { refuse } from '../../src/base/refusal';
import { beginsWith } from '../../src/log/copies/copies';
import { NO_FILE } from '../../src/log/copies/folder';
import { freeName } from '../../src/log/copies/names';
import { soundPart } from '../../src/log/format/file';
import { labelRecords, type Head, type LogRecord } from '../../src/log/format/records';
import type { CampaignSummary } from '../../src/log/format/summary';
import type { Watch } from '../ui/browser/slices';
import { host } from './host';
import { readInSlices } from './reading';
import { repair } from './repair';
import { addCampaign, addCopy, summaryOf, summaries, type CampaignStore } from './store';
import { appendAction, rowIn } from './stored-log';

/** The sound records of a file from outside. The DM is told if that is not all of it. */
export async function readOutside(
  store: CampaignStore,
  text: string,
  watch?: Watch,
): Promise<LogRecord[]> {
  const lines = await readInSlices(text, watch);
  const { records, fault = 'It ends part-way through an action.' } = soundPart(lines);
  if (records.length === 0) refuse(fault);
  if (records.length < lines.length) {
    const { name } = summaryOf(records);
    store.listener.notice(
      `“${name}”: Only the first ${records.length} records of that file could be read. ${fault}`,
    );
  }
  return records;
}

/** Adds a campaign from outside. If its id or name is in use, it becomes a copy with the remark. */
export async function addOutside(
  store: CampaignStore,
  records: LogRecord[],
  remark: string,
): Promise<CampaignSummary> {
  const { id, name, binned } = summaryOf(records);
  const stamp = (await host.folder()).stamps[id] ?? NO_FILE;
  const here = stamp !== NO_FILE || store.campaigns.has(id) || (await store.db.campaigns.get(id));
  if (here || binned || freeName(name, remark, summaries(store)) !== name) {
    return addCopy(store, records, remark);
  }
  return addCampaign(store, records);
}

/** Takes in a campaign file that was left in the folder under another name. */
export async function adoptStray(store: CampaignStore, fileName: string): Promise<void> {
  const records = await readOutside(store, await host.readStray(fileName));
  const { id } = summaryOf(records);
  const known = store.campaigns.has(id) && beginsWith(await repair(store, id), records);
  const outcome = known
    ? 'held nothing new'
    : `is now the campaign “${(await addOutside(store, records, 'other copy')).name}”`;
  const aside = await host.setStrayAside(fileName);
  store.listener.notice(`The file “${fileName}” ${outcome}. It has been moved to ${aside}.`);
}

/**
 * Goes back by appending a head, since a shortened copy would only be filled again from the other.
 * A backup of play that the campaign no longer holds becomes a campaign of its own.
 */
export async function restoreBackup(
  store: CampaignStore,
  id: string,
  at: number,
): Promise<CampaignSummary> {
  const past = await readOutside(store, await host.readBackup(id, at));
  const present = await repair(store, id);
  await host.backUp(id);
  if (!beginsWith(present, past)) return addCopy(store, past, 'restored');

  const { head, cover } = rowIn(store, id);
  const others = summaries(store).filter((other) => other.id !== id);
  const name = freeName(summaryOf(past).name, 'restored', others);
  const now = Date.now();
  const back: Head = { ...head, at: now, tip: (past.at(-1) as Head).tip, undo: head.n, redo: null };
  const records =
    name === cover.name
      ? [{ ...back, n: head.n + 1 }]
      : labelRecords(back, { type: 'CampaignRenamed', name }, now);
  await appendAction(store, id, head, records);
  store.listener.replaced(id);
  return rowIn(store, id).cover;
}
