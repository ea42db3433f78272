import { inSlices, type Work } from '../../../base/work';
import type { Entry } from '../../../campaign/entry';
import { evolve } from '../../../campaign/evolve';
import { ruleSet } from '../../../campaign/registry';
import type { Event } from '../../../campaign/vocabulary';
import type { Audience } from '../../../engine/diary/diary';
import { onJourney, workingCopy, type JourneyState, type State } from '../../../engine/state/state';
import type { Reckoning } from '../../../model/calendar/reckoning';
import { idsOf, mouths } from '../../../model/party/character';
import { closeOf, type Close } from './close';
import { encounterFact, noteFact, rollForPlayers, sharedFact, type SharedFact } from './facts';
import { hindsightOf } from './hindsight';
import { blankPage, isWritten, withNotes, type Chapter, type DatedNote, type Page } from './pages';

export type Scope =
  | { of: 'campaign' }
  | { of: 'journey' | 'session'; number: number }
  | { of: 'dates'; from: number; to: number };

export interface ChronicleOptions {
  scope: Scope;
  audience: Audience;
  dice: boolean;
}

/** All that a journal is written from. The players' holds no secret. */
export interface Chronicle {
  pages: Page[];
  close: Close | null;
  /** The name of the journey or the title of the game session that it covers. */
  title?: string;
  /** Characters and dates go by their latest names throughout. */
  names: Record<string, string>;
  reckoning: Reckoning;
}

/** Folds `entries` onto `before`, and keeps what the audience may know of the part in scope. */
export function* chronicleOf(
  before: State,
  entries: readonly Entry[],
  { scope, audience, dice }: ChronicleOptions,
): Work<Chronicle> {
  const state = workingCopy(before);
  const hindsight = hindsightOf(entries);
  const pages: Page[] = [];
  const dated: DatedNote[] = [];
  const met = new Set<string>();
  let close: Close | null = null;
  let lastSpent = '';
  let company = idsOf(mouths(state.party));
  let chapter = chapterOf(state);
  let page = turnTo(state.today);
  let inside = covers(scope, page, state);

  function turnTo(date: number): Page {
    const next = blankPage(date, date, state.journey && chapter);
    if (state.journey) next.day = Math.max(1, state.journey.day);
    pages.push(next);
    return next;
  }

  function keep(shared: SharedFact | null): void {
    if (shared && inside) page.moments.push({ company, shared });
  }

  /** A journey that is only planned so far belongs to the next part of the story. */
  function closing(): Close {
    const told = pages.some((each) => each.journey === chapter && isWritten(each));
    return closeOf(told ? state : { ...state, journey: null }, audience);
  }

  function read(event: Event, entry: Entry): void {
    const meeting = encounterFact(event, state, hindsight, audience);
    const key = state.journey?.encounter?.key;
    if (meeting && key && !met.has(key)) {
      met.add(key);
      keep(meeting);
    }
    if (event.type === 'NoteWritten') {
      const note = noteFact(event, hindsight, audience);
      if (note && event.day !== state.today) dated.push({ date: event.day, note });
      else keep(note);
    }
    if (!inside) return;
    keep(sharedFact(event, entry, state, audience));
    if (!onJourney(state) || state.journey.halted) return;
    const { diary } = ruleSet(state.journey.rules);
    const own = diary.fact(event, state, audience);
    if (own) page.moments.push({ company, own });
    if (dice && event.type === 'Rolled') {
      const roll = audience === 'dm' ? event.roll : rollForPlayers(event.roll, diary.openChecks);
      if (roll) page.rolls.push(roll);
    }
  }

  /** The days that pass are those before `until`, and only those in scope are told. */
  function pass(from: number, until: number, rested: boolean): void {
    const [first, last] = scope.of === 'dates' ? [scope.from, scope.to] : [from, until];
    const span = blankPage(Math.max(from, first), Math.min(until, last), state.journey && chapter);
    const days = Math.min(until, last + 1) - span.from;
    if (days <= 0 || !covers(scope, span, state)) return;
    span.moments.push({ company, shared: { kind: 'passed', days, rested } });
    pages.push(span);
  }

  function follow(event: Event): void {
    if (event.type === 'JourneyStarted') {
      chapter = chapterOf(state);
      // The morning's shopping and farewells go under the day of setting out.
      if (page.journey || page.from !== state.today) page = turnTo(state.today);
      Object.assign(page, { journey: chapter, day: 1 });
    } else if (event.type === 'DayBegan' && event.day > 1) page = turnTo(state.today);
    else if (event.type === 'DaysPassed') {
      const { days, until, rested } = event;
      pass(until - days, until, rested);
      page = turnTo(until);
    } else if (event.type.startsWith('Character') || event.type === 'PresenceChanged') {
      company = idsOf(mouths(state.party));
    }
    const wasInside = inside;
    inside = covers(scope, page, state);
    if (wasInside && !inside) close = closing();
    if (inside && onJourney(state) && page.day !== null) {
      const place = ruleSet(state.journey.rules).diary.place(state);
      if (page.places.at(-1) !== place) page.places.push(place);
      page.weather = state.weather ? [state.weather] : [];
    }
    if (onJourney(state) && spendsTheDay(event, state)) {
      const day = `${state.journey.number}/${state.journey.day}`;
      if (inside && day !== lastSpent) page.spent = true;
      lastSpent = day;
    }
  }

  yield* inSlices(entries, (entry) => {
    for (const event of entry.events) {
      read(event, entry);
      evolve(state, event);
      follow(event);
    }
  });

  const [from, to] = datesOf(scope, pages.filter(isWritten));
  // A note for a day to come is that day's news, however public it will be then.
  const due = ({ date, note }: DatedNote): boolean =>
    from <= date && date <= to && (audience === 'dm' || note.adrift || date <= state.today);
  const titles = scope.of === 'journey' ? hindsight.journeys : hindsight.sessions;
  return {
    pages: withNotes(pages, dated.filter(due)).filter(isWritten),
    close: inside ? closing() : close,
    title: 'number' in scope ? titles.get(scope.number) : undefined,
    names: Object.fromEntries(state.party.map(({ id, name }) => [id, name])),
    reckoning: state.reckoning,
  };
}

function spendsTheDay(event: Event, { journey }: JourneyState): boolean {
  const { miles, rest, lost } = ruleSet(journey.rules).tally(event, journey, 0) ?? {};
  return (miles ?? rest ?? lost) !== undefined;
}

function chapterOf({ journey }: State): Chapter | null {
  return journey && { number: journey.number, name: journey.name, rules: journey.rules };
}

function covers(scope: Scope, page: Page, { session }: State): boolean {
  switch (scope.of) {
    case 'campaign':
      return true;
    case 'journey':
      return page.journey?.number === scope.number;
    case 'session':
      // What is written between two sessions goes with the earlier, and before any with the first.
      return Math.max(1, session.number) === scope.number;
    case 'dates':
      return page.from <= scope.to && scope.from <= page.to;
  }
}

function datesOf(scope: Scope, pages: readonly Page[]): [from: number, to: number] {
  if (scope.of === 'campaign') return [-Infinity, Infinity];
  if (scope.of === 'dates') return [scope.from, scope.to];
  return [pages[0]?.from ?? Infinity, pages.at(-1)?.to ?? -Infinity];
}
