import { refuse } from '../../src/base/refusal';
import { beginsWith } from '../../src/log/copies/copies';
import { NO_FILE } from '../../src/log/copies/folder';
import { freeName } from '../../src/log/copies/names';
import { soundPart } from '../../src/log/format/file';
import { labelRecords, type Head, type LogRecord } from '../../src/log/format/records';
import type { CampaignSummary } from '../../src/log/format/summary';
import type { Watch } from '../ui/slices';
import { host } from './host';
import { mend } from './mend';
import { readInSlices } from './reading';
import { addCampaign, addCopy, coverOf, covers, type Shelf } from './shelf';
import { appendAction, shelvedIn } from './stored-log';

/** The sound records of a file from outside. The DM is told if that is not all of it. */
export async function readOutside(shelf: Shelf, text: string, watch?: Watch): Promise<LogRecord[]> {
  const lines = await readInSlices(text, watch);
  const { records, fault = 'It ends part-way through an action.' } = soundPart(lines);
  if (records.length === 0) refuse(fault);
  if (records.length < lines.length) {
    const { name } = coverOf(records);
    shelf.listener.notice(
      `“${name}”: Only the first ${records.length} records of that file could be read. ${fault}`,
    );
  }
  return records;
}

/** Adds a campaign from outside. If its id or name is in use, it becomes a copy with the remark. */
export async function addOutside(
  shelf: Shelf,
  records: LogRecord[],
  remark: string,
): Promise<CampaignSummary> {
  const { id, name, binned } = coverOf(records);
  const stamp = (await host.folder()).stamps[id] ?? NO_FILE;
  const here = stamp !== NO_FILE || shelf.campaigns.has(id) || (await shelf.db.campaigns.get(id));
  if (here || binned || freeName(name, remark, covers(shelf)) !== name) {
    return addCopy(shelf, records, remark);
  }
  return addCampaign(shelf, records);
}

/** Takes in a campaign file that was left in the folder under another name. */
export async function adoptStray(shelf: Shelf, fileName: string): Promise<void> {
  const records = await readOutside(shelf, await host.readStray(fileName));
  const { id } = coverOf(records);
  const known = shelf.campaigns.has(id) && beginsWith(await mend(shelf, id), records);
  const outcome = known
    ? 'held nothing new'
    : `is now the campaign “${(await addOutside(shelf, records, 'other copy')).name}”`;
  const aside = await host.setStrayAside(fileName);
  shelf.listener.notice(`The file “${fileName}” ${outcome}. It has been moved to ${aside}.`);
}

/**
 * Goes back by appending a head, since a shortened copy would only be filled again from the other.
 * A backup of play that the campaign no longer holds becomes a campaign of its own.
 */
export async function restoreBackup(
  shelf: Shelf,
  id: string,
  at: number,
): Promise<CampaignSummary> {
  const past = await readOutside(shelf, await host.readBackup(id, at));
  const present = await mend(shelf, id);
  await host.backUp(id);
  if (!beginsWith(present, past)) return addCopy(shelf, past, 'restored');

  const { head, cover } = shelvedIn(shelf, id);
  const others = covers(shelf).filter((other) => other.id !== id);
  const name = freeName(coverOf(past).name, 'restored', others);
  const now = Date.now();
  const back: Head = { ...head, at: now, tip: (past.at(-1) as Head).tip, undo: head.n, redo: null };
  const records =
    name === cover.name
      ? [{ ...back, n: head.n + 1 }]
      : labelRecords(back, { type: 'CampaignRenamed', name }, now);
  await appendAction(shelf, id, head, records);
  shelf.listener.replaced(id);
  return shelvedIn(shelf, id).cover;
}
