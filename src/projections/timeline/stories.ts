import type { Entry } from '../../campaign/entry';
import type { State } from '../../engine/state/state';
import { latestEntries, stateAt } from '../../log/ledger/lineage';
import type { Log } from '../../log/ledger/log';
import type { Reckoning } from '../../model/calendar/reckoning';
import { sessionRecap } from '../journal/recap';
import { dayStory } from '../journal/story';
import type { Day, Entries, Session } from './index/rows';

/** Several evenings' worth. Of a longer game session, only the end is recalled. */
const MOST_ENTRIES = 1_000;

async function read(log: Log, { first, last }: Entries): Promise<[State, Entry[]]> {
  const latest = await latestEntries(log, last, Math.min(last + 1 - first, MOST_ENTRIES));
  const entries = latest.filter(({ n }) => n >= first);
  return [await stateAt(log, entries[0]?.parent ?? null), entries];
}

/** The journal's sentences for a day, as the DM may read them. */
export async function storyOf(
  log: Log,
  { date, entries }: Day,
  reckoning: Reckoning,
): Promise<string[]> {
  return entries ? dayStory(...(await read(log, entries)), date, 'dm', reckoning) : [];
}

export async function recapOf(
  log: Log,
  { entries }: Session,
  reckoning: Reckoning,
): Promise<string[]> {
  return sessionRecap(...(await read(log, entries)), reckoning);
}
