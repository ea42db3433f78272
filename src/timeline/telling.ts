import type { Reckoning } from '../calendar/reckoning';
import type { State } from '../campaign/state';
import { latestEntries, stateAt } from '../history/lineage';
import { sessionRecap } from '../journal/recap';
import { dayStory } from '../journal/story';
import type { Log } from '../log/log';
import type { Entry } from '../log/records';
import type { Day, Entries, Session } from './rows';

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
