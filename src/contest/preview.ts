import type { Action } from '../campaign/action';
import type { CoreCommand } from '../campaign/core-commands';
import type { Of } from '../campaign/message';
import { outlookOf } from '../campaign/pending';
import { onJourney, type State } from '../campaign/state';
import type { CommandInput, Event } from '../campaign/vocabulary';
import type { Roll } from '../dice/roll';
import { playedDays, type PlayedDay } from '../history/days';
import { entryWords } from '../history/words';
import { rollIn, type Entry } from '../log/records';
import type { Contest, Revision } from './contest';
import { isBefore, momentOf } from './moment';
import { beginReplay, type SetAside } from './replay';
import type { Ask } from './reuse';

/** With a 10 on every d20 a party may never arrive, so the preview gives up after this many days. */
export const MOST_ASSUMED_DAYS = 60;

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
  /** By journey number: the contested journey and each later one. */
  arrivals: Map<number, Arrival>;
}

export interface DifferingDay {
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

export type Correction = Pick<Of<CoreCommand, 'Correct'>, 'party' | 'rations'>;

export interface Preview {
  claimed: Roll;
  recorded: Side;
  revised: Side;
  days: DifferingDay[];
  /** Whether it gave up before the new future had caught up with the present. */
  cutShort: boolean;
  setAside: readonly SetAside[];
  /** What would take the party from the recorded present to the new one. */
  correction: Correction;
}

/** Both futures, with the suggested choice and a 10 on the d20 wherever an answer is lacking. */
export function previewOf(contest: Contest, revision: Revision): Preview {
  const { before, present } = contest;
  const replay = beginReplay(contest, revision, 0);
  const { action } = replay;
  const assumed = new Set<number>();
  let unplayed = 0;

  for (
    let ask;
    (ask = replay.ask ?? stillBehind(action, present)) && unplayed < MOST_ASSUMED_DAYS;
  ) {
    const { today } = action.state;
    // A choice that "play on" would have made unasked is not worth a mark.
    if (ask.question.kind === 'rolls' || ask.question.pause || ask.why === 'illegal')
      assumed.add(today);
    replay.answer(assumption(ask));
    if (action.state.today !== today && ask.why === 'new') unplayed++;
    if (action.entries.at(-1)?.replays !== undefined) unplayed = 0;
  }

  const entries = contest.recorded.map(({ entry }) => entry);
  const [was, now] = [playedDays(before, entries), playedDays(before, action.entries)];
  return {
    claimed: action.entries.map(rollIn).find(Boolean) as Roll,
    recorded: side(present, entries, before),
    revised: side(action.state, action.entries, before),
    days: differing(was, now, assumed, present),
    cutShort: unplayed === MOST_ASSUMED_DAYS,
    setAside: replay.setAside,
    correction: difference(present, action.state),
  };
}

function stillBehind({ state, question }: Action, present: State): Ask | null {
  return question && isBefore(momentOf(state), momentOf(present)) ? { question, why: 'new' } : null;
}

function assumption({ question, faces = [] }: Ask): CommandInput {
  if (question.kind === 'choice')
    return { type: 'Choose', key: question.key, answer: question.suggested };
  const { key, count = 0, sides = 20 } = { ...question.rolls[0], key: question.key };
  const middling = Math.ceil(sides / 2);
  return {
    type: 'Roll',
    key,
    faces: Array.from({ length: count }, (_, die) => faces[die] ?? middling),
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
  if (onJourney(state))
    arrivals.set(journey, { name, date: outlookOf(state).arrival, how: 'expected' });
  return { state, arrivals };
}

export function differing(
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
    const told = [recorded, revised].map((day) => (day ? entryWords(day, naming) : []));
    const [onlyRecorded, onlyRevised] = [without(told[0], told[1]), without(told[1], told[0])];
    const same =
      closing(recorded) === closing(revised) && onlyRecorded.length + onlyRevised.length === 0;
    return same
      ? []
      : { date, recorded, revised, onlyRecorded, onlyRevised, assumed: assumed.has(date) };
  });
}

function closing(day?: PlayedDay): string {
  return JSON.stringify(day && [day.left, day.rations, day.party]);
}

function without(lines: string[] = [], others: string[] = []): string[] {
  const spare = [...others];
  return lines.filter((line) => !(spare.includes(line) && spare.splice(spare.indexOf(line), 1)));
}

export function difference(from: State, to: State): Correction {
  const party = from.party.flatMap((was) => {
    const now = to.party.find(({ id }) => id === was.id) ?? was;
    const change: Correction['party'][number] = { who: was.id };
    for (const part of ['hp', 'hitDice', 'exhaustion', 'fortitudeDc'] as const) {
      if (now[part] !== was[part]) change[part] = now[part] - was[part];
    }
    if (now.dead !== was.dead) change.dead = now.dead;
    return Object.keys(change).length > 1 ? [change] : [];
  });
  return { party, rations: to.rations - from.rations };
}
