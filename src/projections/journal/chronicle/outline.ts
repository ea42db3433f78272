import { inSlices, type Work } from '../../../base/work';
import type { Entry } from '../../../campaign/entry';
import { evolve } from '../../../campaign/evolve';
import type { Event } from '../../../campaign/vocabulary';
import type { Audience } from '../../../engine/diary/diary';
import { workingCopy, type State } from '../../../engine/state/state';
import { accountsOf, type Account } from './accounts';
import { hindsightOf, type Hindsight } from './hindsight';
import { worldAfter, type World } from './world';

/** Entries that follow one another, and the state before the first. */
interface EntryRun {
  before: State;
  entries: Entry[];
}

/** One reading of a whole branch, after which each journey and game session costs only its own length. */
export interface Outline {
  world: World;
  hindsight: Hindsight;
  accounts: Record<number, Account>;
  /** All that can bear on it, in order. The last run ends in the present state. */
  runsFor(of: 'journey' | 'session', number: number): EntryRun[];
}

/** From the end of one journey to the end of the next. */
interface Lap extends EntryRun {
  journey: Set<number>;
  session: Set<number>;
  /** The entries in it that tell of another time. */
  asides: EntryRun[];
}

function tellsOfAnotherTime(event: Event, { today }: State): boolean {
  if (event.type !== 'NoteWritten') return event.type === 'JourneyRecorded';
  return event.session !== undefined || event.day !== today;
}

export function* outlineOf(
  before: State,
  entries: readonly Entry[],
  audience: Audience,
): Work<Outline> {
  const [world, hindsight] = [worldAfter(before, entries), hindsightOf(entries)];
  const state = workingCopy(before);
  const origins = new Map<number, number | undefined>();
  const laps: Lap[] = [];
  const session = (): number => state.session.number || (hindsight.firstPlayed ?? 1);
  let lap: Lap | undefined;

  yield* inSlices(entries, (entry) => {
    if (!lap) {
      const touched = { journey: new Set<number>(), session: new Set([session()]) };
      laps.push((lap = { before: workingCopy(state), entries: [], asides: [], ...touched }));
    }
    lap.entries.push(entry);
    if (entry.events.some((event) => tellsOfAnotherTime(event, state)))
      lap.asides.push({ before: workingCopy(state), entries: [entry] });
    for (const event of entry.events) {
      evolve(state, event);
      lap.session.add(session());
      if (event.type !== 'JourneyStarted') continue;
      lap.journey.add(event.number);
      origins.set(event.number, state.journey?.origin);
    }
    if (!state.journey && lap.journey.size > 0) lap = undefined;
  });

  return {
    world,
    hindsight,
    accounts: accountsOf(entries, audience, world, origins),
    runsFor(of, number) {
      const runs: EntryRun[] = [];
      let open: EntryRun | undefined;
      laps.forEach((each, at) => {
        // A day's page may begin in the lap before, and end in the lap after.
        if ([at - 1, at, at + 1].some((near) => laps[near]?.[of].has(number))) {
          if (open) open.entries = open.entries.concat(each.entries);
          else runs.push((open = { before: each.before, entries: each.entries }));
        } else {
          open = undefined;
          runs.push(...each.asides);
        }
      });
      return open ? runs : [...runs, { before: state, entries: [] }];
    },
  };
}
