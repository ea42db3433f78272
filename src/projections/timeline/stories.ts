import type { Entry } from '../../campaign/entry';
import type { State } from '../../engine/state/state';
import { ancestry, lineage, stateAt } from '../../log/ledger/lineage';
import type { Log } from '../../log/ledger/log';
import type { Reckoning } from '../../model/calendar/reckoning';
import { sessionRecap } from '../journal/recap';
import { dayStory } from '../journal/story';
import type { Day, Session } from './index/rows';

/** The journal's sentences for a day, as the DM may read them. */
export async function storyOf(
  log: Log,
  { date, entries: span }: Day,
  reckoning: Reckoning,
  reworded?: State['reworded'],
): Promise<string[]> {
  if (!span) return [];
  const entries = await lineage(log, span.last, span.first);
  return dayStory(
    await stateAt(log, entries[0]?.parent ?? null),
    entries,
    date,
    'dm',
    reckoning,
    reworded,
  );
}

export async function recapOf(
  log: Log,
  { number, entries: span }: Session,
  reckoning: Reckoning,
  reworded?: State['reworded'],
): Promise<string[]> {
  const own = await lineage(log, span.last, span.first);
  const entries = [...(await daySoFar(log, own[0]?.parent ?? null)), ...own];
  const before = await stateAt(log, entries[0]?.parent ?? null);
  // A day may have been hidden long after its session.
  const { rewrites = [] } = await stateAt(log, log.head.tip);
  return sessionRecap(before, entries, reckoning, { of: 'session', number }, reworded, rewrites);
}

/** The entries up to `tip` since a day began or a journey ended: all that can still be under way. */
async function daySoFar(log: Log, tip: number | null): Promise<Entry[]> {
  const entries: Entry[] = [];
  for await (const run of ancestry(log, tip)) {
    for (const entry of run) {
      entries.push(entry);
      if (entry.events.some(({ type }) => type === 'DayBegan' || type === 'JourneyEnded'))
        return entries.reverse();
    }
  }
  return entries.reverse();
}
