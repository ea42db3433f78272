import type { Of } from '../base/message';
import type { Entry } from '../campaign/entry';
import { outlookOf } from '../campaign/pending';
import { playedDays, type PlayedDay } from '../campaign/queries/played-days';
import type { Event } from '../campaign/vocabulary';
import { entryWords } from '../campaign/words/entry-words';
import { onJourney, type State } from '../engine/state/state';

export interface Arrival {
  /** The journey's name. */
  name: string;
  date: number;
  /** `expected` for a journey still under way, if nobody fails from here on. */
  how: Of<Event, 'JourneyEnded'>['how'] | 'expected';
}

/** One of the two futures, as it stands now. */
export interface Side {
  state: State;
  /** By journey number: the one on which the futures part, and each later one. */
  arrivals: Map<number, Arrival>;
}

interface DifferingDay {
  date: number;
  /** Missing where that future has no day of travel on this date. */
  recorded?: PlayedDay;
  revised?: PlayedDay;
  /** What happens in the one future and not in the other, in words. */
  onlyRecorded: string[];
  onlyRevised: string[];
  /** Whether the new future rests on an assumed answer that day. */
  assumed: boolean;
}

/** Two futures of one past. Between branches, the present is the `recorded` one. */
export interface Futures {
  recorded: Side;
  revised: Side;
  days: DifferingDay[];
}

interface Future {
  state: State;
  entries: readonly Entry[];
}

/** `assumed` has the dates on which `now` rests on an assumed answer. */
export function futuresOf(
  before: State,
  was: Future,
  now: Future,
  assumed = new Set<number>(),
): Futures {
  const naming = now.state.party.length > was.state.party.length ? now.state : was.state;
  const days = (future: Future): PlayedDay[] => playedDays(before, future.entries);
  return {
    recorded: side(was.state, was.entries, before),
    revised: side(now.state, now.entries, before),
    days: differing(days(was), days(now), assumed, naming),
  };
}

export function side(state: State, entries: readonly Entry[], before: State): Side {
  const arrivals = new Map<number, Arrival>();
  let [journey, name] = [before.journeys, before.journey?.name ?? ''];
  for (const { events, day } of entries) {
    for (const event of events) {
      if (event.type === 'JourneyStarted') [journey, name] = [event.number, event.name];
      if (event.type === 'JourneyEnded') arrivals.set(journey, { name, date: day, how: event.how });
    }
  }
  if (onJourney(state) && !state.journey.exploring)
    arrivals.set(journey, { name, date: outlookOf(state).arrival, how: 'expected' });
  return { state, arrivals };
}

function differing(
  was: PlayedDay[],
  now: PlayedDay[],
  assumed: Set<number>,
  naming: State,
): DifferingDay[] {
  const byDate = (days: PlayedDay[]): Map<number, PlayedDay> =>
    new Map(days.map((day) => [day.date, day]));
  const [recordedOn, revisedOn] = [byDate(was), byDate(now)];
  const dates = [...new Set([...recordedOn.keys(), ...revisedOn.keys()])].sort((a, b) => a - b);
  return dates.flatMap((date) => {
    const [recorded, revised] = [recordedOn.get(date), revisedOn.get(date)];
    const told = [recorded, revised].map((day) =>
      day ? entryWords({ events: day.events }, naming) : [],
    );
    const [onlyRecorded, onlyRevised] = [without(told[0], told[1]), without(told[1], told[0])];
    const same =
      closing(recorded) === closing(revised) && onlyRecorded.length + onlyRevised.length === 0;
    return same
      ? []
      : { date, recorded, revised, onlyRecorded, onlyRevised, assumed: assumed.has(date) };
  });
}

function closing(day?: PlayedDay): string {
  return JSON.stringify(day && [day.left, day.among, day.rations, day.water, day.party]);
}

function without(lines: string[] = [], others: string[] = []): string[] {
  const spare = [...others];
  return lines.filter((line) => !(spare.includes(line) && spare.splice(spare.indexOf(line), 1)));
}
