import { refuse } from '../../../src/base/refusal';
import { usable } from '../../../src/log/copies/copies';
import { NO_FILE } from '../../../src/log/copies/folder';
import { summaryOf, type StoredHistory } from '../../../src/log/copies/history';
import { tipWithin } from '../../../src/log/copies/join';
import { lackingWords } from '../../../src/log/copies/lacking';
import { freeName } from '../../../src/log/copies/names';
import { NOT_A_CAMPAIGN, type Line } from '../../../src/log/format/file';
import { lacksPicture } from '../../../src/log/format/records';
import type { CampaignSummary } from '../../../src/log/format/summary';
import { sliceBySlice, type Watch } from '../../ui/browser/slices';
import { host } from '../host/host';
import { readInSlices } from './reading';
import { repair } from './repair';
import { alteredWords } from './repair-words';
import { addCampaign, addCopy, rowIn, summaries, type CampaignStore } from './store';
import { appendAction, tellApart } from './stored-log';

/** A backup comes without its pictures, which the host has if the backup was made in this folder. */
async function readWithPictures(text: string, watch?: Watch): Promise<Line[]> {
  const lines = await readInSlices(text, watch);
  const records = lines.flatMap((line) => ('record' in line ? [line.record] : []));
  const [header] = records;
  if (header?.kind !== 'campaign' || !records.some(lacksPicture)) return lines;
  const filled = await host.withPictures(header.id, text);
  return filled === text ? lines : readInSlices(filled, watch);
}

/** The sound records of a file from outside. The DM is told if that is not all of it. */
export async function readOutside(
  store: CampaignStore,
  text: string,
  watch?: Watch,
): Promise<StoredHistory> {
  const lines = await readWithPictures(text, watch);
  const read = await sliceBySlice(usable(lines), { signal: watch?.signal });
  const { history, altered, fault = 'It ends part-way through an action.' } = read;
  if (history.length === 0) refuse(fault);
  const tell = (words: string): void =>
    store.listener.notice(`“${summaryOf(history).name}”: ${words}`);
  if (altered) tell(alteredWords(altered));
  if (history.length < lines.length) {
    tell(`Only the first ${history.length} records of that file could be read. ${fault}`);
  }
  return history;
}

function tellLacking(
  store: CampaignStore,
  history: StoredHistory,
  { name }: CampaignSummary,
): void {
  for (const words of lackingWords(history)) store.listener.notice(`“${name}”: ${words}`);
}

/** Adds a campaign from outside. If its id or name is in use, it becomes a copy with the remark. */
export async function addOutside(
  store: CampaignStore,
  history: StoredHistory,
  remark: string,
): Promise<CampaignSummary> {
  const { id, name, binned } = summaryOf(history);
  const stamp = (await host.folder()).stamps[id] ?? NO_FILE;
  const here = stamp !== NO_FILE || store.campaigns.has(id) || (await store.db.campaigns.get(id));
  const clashes =
    here || store.emptied.has(id) || freeName(name, remark, summaries(store)) !== name;
  const added = await (clashes || binned
    ? addCopy(store, history, remark)
    : addCampaign(store, history));
  tellLacking(store, history, added);
  return added;
}

/** Joins another copy to its campaign, which it begins if that is not here. Says what came of it. */
export async function takeIn(
  store: CampaignStore,
  id: string,
  other: readonly Line[],
  remark: string,
): Promise<string> {
  const isNew = !store.campaigns.has(id);
  const { added, otherFault, history } = await repair(store, id, { other });
  // It keeps its id, so that another computer which meets the same copy makes no second campaign.
  if (isNew && !rowIn(store, id).cover.binned) await tellApart(store, id, remark);
  if (isNew) tellLacking(store, history, rowIn(store, id).cover);
  const { name } = rowIn(store, id).cover;
  const joined = added
    ? `held play that is now part of “${name}”.`
    : `held nothing new for “${name}”.`;
  const outcome = isNew ? `is now the campaign “${name}”.` : joined;
  return otherFault ? `${outcome} Not all of it could be read. ${otherFault}` : outcome;
}

/** Takes in a campaign file that was left in the folder under another name. */
export async function adoptStray(store: CampaignStore, fileName: string): Promise<void> {
  const lines = await readWithPictures(await host.readStray(fileName));
  const [first] = lines;
  const header = first && 'record' in first ? first.record : undefined;
  if (header?.kind !== 'campaign') refuse(NOT_A_CAMPAIGN);
  const outcome = store.emptied.has(header.id)
    ? 'is of a campaign that was emptied from the bin, which stays gone.'
    : await takeIn(store, header.id, lines, 'other copy');
  const aside = await host.setStrayAside(fileName);
  store.listener.notice(`The file “${fileName}” ${outcome} It has been moved to ${aside}.`);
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
  const { history: present } = await repair(store, id);
  await host.backUp(id);
  const tip = await sliceBySlice(tipWithin(present, past));
  if (tip === undefined) return addOutside(store, past, 'restored');

  // The name stays: it is a label, which Undo could not bring back.
  const { head } = rowIn(store, id);
  const back = { ...head, n: head.n + 1, at: Date.now(), tip, undo: head.n, redo: null };
  await appendAction(store, id, head, [back]);
  store.listener.replaced(id);
  return rowIn(store, id).cover;
}
