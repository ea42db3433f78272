import { evolve } from '../campaign/evolve';
import type { Journey, State, Trip } from '../campaign/state';
import type { Event } from '../campaign/vocabulary';
import { rollTitle } from '../history/roll-words';
import type { Entry } from '../log/records';
import { trailOf } from '../maps/trail';
import { tidyMiles } from '../route/leg';
import { ruleSet } from '../rules/registry';
import type { Tally } from '../rules/rule-set';
import type { Book } from './book';
import type { Day, Levels, Road } from './rows';

const VERDICTS = { upheld: 'upheld', replayed: 'replayed', kept: 'the story kept' };

/** Applies an entry to `state`, and writes what it means for the timeline into `book`. */
export async function foldEntry(book: Book, state: State, entry: Entry): Promise<void> {
  const { totals } = book.contents;
  const before = { miles: totals.miles, encounters: totals.encounters };
  let today = await played(book, state, entry);
  for (const event of entry.events) {
    if ('date' in event || 'until' in event) today.levels = levelsOf(state);
    const trail = event.type === 'JourneyEnded' && trailOf(state as Trip, event.how === 'arrived');
    if (trail) await book.edit('trails', trail.journey, trail);
    evolve(state, event);
    if (state.today !== today.date) today = await played(book, state, entry);
    markToday(book, today, state, event);
    await markElsewhere(book, state, entry, event);
  }
  today.levels = levelsOf(state);
  book.contents.tip = entry.n;

  if (!state.session.open) return;
  const session = await book.edit('sessions', state.session.number);
  session.to = state.today;
  session.entries.last = entry.n;
  session.miles = tidyMiles(session.miles + totals.miles - before.miles);
  session.encounters += totals.encounters - before.encounters;
}

function dayIn(book: Book, date: number): Promise<Day> {
  const { totals } = book.contents;
  totals.first = Math.min(totals.first, date);
  totals.last = Math.max(totals.last, date);
  return book.edit('days', date, { date });
}

async function played(book: Book, { today }: State, { n }: Entry): Promise<Day> {
  const day = await dayIn(book, today);
  day.entries = { first: day.entries?.first ?? n, last: n };
  return day;
}

function levelsOf({ party, rations, session }: State): Levels {
  const exhaustion: Levels['exhaustion'] = {};
  for (const each of party) {
    if (!each.dead && each.presence !== 'left') exhaustion[each.id] = each.exhaustion;
  }
  return { rations, exhaustion, session: session.number };
}

function markToday(book: Book, day: Day, { journey }: State, event: Event): void {
  const { totals } = book.contents;
  switch (event.type) {
    case 'JourneyStarted':
      totals.journey = { miles: 0, leg: 0 };
      return void roadOf(book, day, journey as Journey);
    case 'DayBegan':
    case 'JourneyResumed':
      return void roadOf(book, day, journey as Journey);
    case 'DayEnded':
      return void totals.days++;
    case 'JourneyEnded':
      if (day.road) day.road.ended = event.how;
      return;
    case 'EncounterEnded':
      if (event.wavedOff) return;
      day.encounters = (day.encounters ?? 0) + 1;
      return void totals.encounters++;
    case 'PlaceMapped':
      return void (day.mapped ??= []).push(event.name);
    case 'CharacterDied':
      return void (day.deaths ??= []).push(event.who);
    default: {
      const tally = journey && ruleSet(journey.rules).tally(event, journey, totals.journey.miles);
      if (tally) addTally(book, day, journey, tally);
    }
  }
}

function roadOf(book: Book, day: Day, { number, name, legs }: Journey): Road {
  if (day.road?.journey === number) return day.road;
  const on = legs[book.contents.totals.journey.leg]?.name ?? name;
  return (day.road = { journey: number, name, legs: [on], moved: false });
}

function addTally(book: Book, day: Day, journey: Journey, { miles, leg, rest, lost }: Tally): void {
  const { totals } = book.contents;
  const road = roadOf(book, day, journey);
  if (leg !== undefined) {
    const name = journey.legs[leg]?.name ?? journey.name;
    if (!road.moved) road.legs = [name];
    else if (road.legs.at(-1) !== name) road.legs.push(name);
    road.moved = true;
    totals.journey.leg = leg;
  }
  if (miles) {
    for (const sum of [day, totals, totals.journey])
      sum.miles = tidyMiles((sum.miles ?? 0) + miles);
  }
  if (rest && day.rest !== 'day') day.rest = rest;
  if (lost) (day.lost ??= []).push(lost);
}

/** The events that reach beyond today's row. */
async function markElsewhere(book: Book, state: State, entry: Entry, event: Event): Promise<void> {
  switch (event.type) {
    case 'DaysPassed':
      for (let date = event.until - event.days; event.rested && date < event.until; date++) {
        const day = await dayIn(book, date);
        day.rest = day.road ? (day.rest ?? 'night') : 'day';
      }
      return;
    case 'ContestSettled': {
      const day = await dayIn(book, event.rolledOn);
      (day.contests ??= []).push(`${rollTitle(event.roll)}: ${VERDICTS[event.verdict]}`);
      return void book.contents.totals.contests++;
    }
    case 'NoteWritten': {
      const { note, day, text, secret, adrift } = event;
      await book.edit('notes', note, { day });
      return void ((await dayIn(book, day)).notes ??= []).push({ note, day, text, secret, adrift });
    }
    case 'NoteRevised':
    case 'NoteStruck': {
      const day = await dayIn(book, (await book.edit('notes', event.note)).day);
      day.notes = day.notes?.flatMap((note) => {
        if (note.note !== event.note) return [note];
        return 'text' in event ? [{ ...note, text: event.text, secret: event.secret }] : [];
      });
      return;
    }
    case 'SessionStarted': {
      const { number, title } = event;
      const span = {
        from: state.today,
        to: state.today,
        entries: { first: entry.n, last: entry.n },
      };
      const sums = { miles: 0, encounters: 0 };
      await book.edit('sessions', number, { number, title, at: entry.at, ...span, ...sums });
      return void ((await dayIn(book, state.today)).sessions ??= []).push({ number, title });
    }
    case 'SessionTitled': {
      const session = await book.edit('sessions', event.number);
      const { sessions = [] } = await dayIn(book, session.from);
      for (const each of [session, ...sessions]) {
        if (each.number === event.number) each.title = event.title;
      }
    }
  }
}
