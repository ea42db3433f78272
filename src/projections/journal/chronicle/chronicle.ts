import { inSlices, type Work } from '../../../base/work';
import type { Entry } from '../../../campaign/entry';
import { evolve } from '../../../campaign/evolve';
import { ruleSet } from '../../../campaign/registry';
import type { Event } from '../../../campaign/vocabulary';
import { type Audience } from '../../../engine/diary/diary';
import {
  onJourney,
  openEncounter,
  workingCopy,
  type JourneyState,
  type State,
} from '../../../engine/state/state';
import type { Reckoning } from '../../../model/calendar/reckoning';
import { idsOf, mouths } from '../../../model/party/character';
import { pageById } from '../../../model/world/directory';
import type { PassageId } from '../../../model/world/rewrite';
import { accountsOf, type Account } from './accounts';
import { closeOf, type Close } from './close';
import { encounterFacts, noteFact, rollForPlayers, sharedFact, type SharedFact } from './facts';
import { hindsightOf } from './hindsight';
import type { Outline } from './outline';
import {
  blankPage,
  isWritten,
  sharedFacts,
  withNotes,
  type Chapter,
  type DatedNote,
  type Page,
} from './pages';
import { awaitsEncounter, routineKey } from './party-facts';
import { recordedPage, sessionPages, type SessionNote } from './past';
import { prepFacts } from './prep-facts';
import { withRewrites } from './rewritten';
import { profilesOf, worldAfter, type Profile } from './world';

export type Scope =
  | { of: 'campaign' }
  | { of: 'journey' | 'session'; number: number }
  | { of: 'dates'; from: number; to: number };

export interface ChronicleOptions {
  scope: Scope;
  audience: Audience;
  dice: boolean;
  /** The rewordings as they stand today, for entries that stop short of it. */
  reworded?: State['reworded'];
  /** Whether what the DM has written on the page is put in. */
  rewritten?: boolean;
  /** Of the same entries, for the same audience. */
  outline?: Outline;
}

/** All that a journal is written from. The players' holds no secret. */
export interface Chronicle {
  pages: Page[];
  close: Close | null;
  /** By the journey's number. */
  accounts: Record<number, Account>;
  /** The people and places that come up in it. */
  profiles: Profile[];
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
  { scope, audience, dice, reworded, rewritten, outline }: ChronicleOptions,
): Work<Chronicle> {
  let state = workingCopy(before);
  const world = outline?.world ?? worldAfter(before, entries);
  yield 0;
  const hindsight = {
    ...(outline?.hindsight ?? hindsightOf(entries)),
    world,
    ...(reworded && { reworded }),
  };
  yield 0;
  // What is written between two sessions goes with the earlier, and before any with the first.
  const first = hindsight.firstPlayed ?? (hindsight.sessions.size > 0 ? NaN : 1);
  const inScope = (page: Page): boolean => covers(scope, page, state.session.number || first);
  const pages: Page[] = [];
  const dated: DatedNote[] = [];
  const broughtIn: SessionNote[] = [];
  const met = new Set<string>();
  const routine = new Set<string>();
  const origins = new Map<number, number | undefined>();
  let withEncounter: (SharedFact | null)[] = [];
  let close: Close | null = null;
  let lastSpent = '';
  let company = idsOf(mouths(state.party));
  let chapter = chapterOf(state);
  let page = turnTo(state.today);
  let inside = inScope(page);

  function turnTo(date: number): Page {
    const next = blankPage(date, date, state.journey && chapter);
    if (state.journey) next.day = Math.max(1, state.journey.day);
    pages.push(next);
    return next;
  }

  /** A day off the road may yet turn out to be the first of the journey that is asked for. */
  function wanted(): boolean {
    return inside || (scope.of === 'journey' && !page.journey);
  }

  function keep(shared: SharedFact | null): void {
    if (shared && wanted()) page.moments.push({ company, shared });
  }

  /** A journey that is only planned so far belongs to the next part of the story. */
  function closing(): Close {
    const told = pages.some((each) => each.journey === chapter && isWritten(each));
    return closeOf(told ? state : { ...state, journey: null }, audience);
  }

  /** Whether the like has been told already on this leg. */
  function isRoutine(event: Event): boolean {
    const what = routineKey(event);
    if (what === undefined) return false;
    const key = JSON.stringify([chapter?.number, page.places.at(-1), what]);
    return routine.size === routine.add(key).size;
  }

  function read(event: Event, entry: Entry): void {
    const meeting = encounterFacts(event, state, hindsight, audience);
    const key = openEncounter(state)?.key;
    if (meeting.length > 0 && key && !met.has(key)) {
      met.add(key);
      for (const fact of [...meeting, ...(state.called ? [] : withEncounter)]) keep(fact);
    }
    for (const fact of prepFacts(event, hindsight, audience)) keep(fact);
    if (event.type === 'EncounterBegan' && !event.called) withEncounter = [];
    if (event.type === 'NoteWritten') {
      const note = noteFact(event, hindsight, audience);
      const { session, day: date } = event;
      if (note && session !== undefined) broughtIn.push({ session, date, note });
      else if (note && date !== state.today) dated.push({ date, note });
      else keep(note);
    }
    if (event.type === 'JourneyRecorded' && event.journey.number < state.lastRecorded)
      record(event.journey.number);
    if (!wanted()) return;
    const shared = isRoutine(event) ? null : sharedFact(event, entry, state, audience);
    if (event.type === 'TraitWorked' && awaitsEncounter(event)) withEncounter.push(shared);
    else keep(shared);
    if (!inside || !onJourney(state) || state.journey.halted) return;
    const { diary } = ruleSet(state.journey.rules);
    // What a role of the DM's own brings is told with that role.
    const own =
      'by' in event && 'cause' in event && event.cause === 'house'
        ? null
        : diary.fact(event, state, audience);
    if (own) page.moments.push({ company, own });
    if (dice && event.type === 'Rolled') {
      const roll = audience === 'dm' ? event.roll : rollForPlayers(event.roll, diary.openChecks);
      if (roll) page.rolls.push(roll);
    }
  }

  /** The days that pass are those before `until`, and only those in scope are told. */
  function pass(from: number, until: number, rested: boolean, place?: number): void {
    const [first, last] = scope.of === 'dates' ? [scope.from, scope.to] : [from, until];
    const span = blankPage(Math.max(from, first), Math.min(until, last), state.journey && chapter);
    const days = Math.min(until, last + 1) - span.from;
    if (days <= 0 || !inScope(span)) return;
    const at = rested ? pageById(world, place)?.name : undefined;
    span.moments.push({ company, shared: { kind: 'passed', days, rested, ...(at && { at }) } });
    pages.push({ ...span, session: state.session.number || first });
  }

  /** It is told where it was first recorded, as it now reads. */
  function record(number: number): void {
    const journey = world.recorded.find((each) => each.number === number);
    if (!journey) return;
    const told = recordedPage(journey, world, audience);
    const past = journey.to < state.today;
    if (inScope(told) && !(past && scope.of === 'session')) pages.push(told);
    if (journey.to === state.today) page = turnTo(state.today);
  }

  function follow(event: Event, { command, events }: Entry): void {
    if (event.type === 'JourneyStarted') {
      origins.set(event.number, state.journey?.origin);
      chapter = chapterOf(state);
      // The morning's shopping and farewells go under the day of setting out.
      if (page.journey || page.from !== state.today) page = turnTo(state.today);
      Object.assign(page, { journey: chapter, day: 1 });
    } else if (event.type === 'DayBegan' && event.day > 1) page = turnTo(state.today);
    else if (event.type === 'DaysPassed') {
      const { days, until, rested } = event;
      const place = events.find((it) => it.type === 'OffersTaken')?.page ?? state.staying;
      if (command.type !== 'RecordJourney') pass(until - days, until, rested, place);
      page = turnTo(until);
    } else if (event.type.startsWith('Character') || event.type === 'PresenceChanged') {
      company = idsOf(mouths(state.party));
    }
    const wasInside = inside;
    inside = inScope(page);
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

  function take(entry: Entry): void {
    for (const event of entry.events) {
      read(event, entry);
      if (isWritten(page)) page.session ??= state.session.number || first;
      evolve(state, event);
      follow(event, entry);
    }
  }

  if (outline && 'number' in scope) {
    for (const run of outline.runsFor(scope.of, scope.number)) {
      state = workingCopy(run.before);
      [company, chapter] = [idsOf(mouths(state.party)), chapterOf(state)];
      page = turnTo(state.today);
      inside = inScope(page);
      for (const entry of run.entries) take(entry);
    }
  } else yield* inSlices(entries, take);

  yield 1;
  const covered = scope.of === 'journey' ? pages.filter(inScope) : pages;
  const [from, to] = datesOf(scope, covered.filter(isWritten));
  // A note for a day to come is that day's news, however public it will be then.
  const come = ({ date, note }: DatedNote): boolean =>
    audience === 'dm' || note.adrift || date <= state.today;
  const due = dated.filter((each) => from <= each.date && each.date <= to && come(each));
  const ofOne = scope.of === 'session';
  const asked = broughtIn.filter((each) => come(each) && (!ofOne || each.session === scope.number));
  const past = sessionPages(asked, hindsight, !ofOne).filter((each) => ofOne || inScope(each));
  const generated = withNotes([...past, ...covered], due).filter(isWritten);
  if (ofOne) for (const each of generated) each.session = scope.number;
  const holdsAll = (passage: PassageId): boolean =>
    scope.of === 'campaign' ||
    (scope.of === 'session' && passage.of === 'session' && passage.number === scope.number) ||
    (scope.of === 'journey' && 'journey' in passage && passage.journey === scope.number);
  const told = rewritten ? withRewrites(generated, world, { audience, holdsAll }) : generated;
  yield 1;
  const texts = sharedFacts(told.flatMap(({ moments }) => moments)).map((fact) =>
    fact.kind === 'note' ? fact.text : 'named' in fact ? fact.named : [],
  );
  const profiles = profilesOf(texts, world, audience, scope.of === 'campaign');
  yield 1;
  const titles = scope.of === 'journey' ? hindsight.journeys : hindsight.sessions;
  return {
    pages: told,
    profiles,
    accounts: outline?.accounts ?? accountsOf(entries, audience, world, origins),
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
  return (
    journey && {
      number: journey.number,
      name: journey.name,
      rules: journey.rules,
      exploring: !!journey.exploring,
    }
  );
}

function covers(scope: Scope, page: Page, session: number): boolean {
  switch (scope.of) {
    case 'campaign':
      return true;
    case 'journey':
      return page.journey?.number === scope.number;
    case 'session':
      return session === scope.number;
    case 'dates':
      return page.from <= scope.to && scope.from <= page.to;
  }
}

function datesOf(scope: Scope, pages: readonly Page[]): [from: number, to: number] {
  if (scope.of === 'campaign') return [-Infinity, Infinity];
  if (scope.of === 'dates') return [scope.from, scope.to];
  return [pages[0]?.from ?? Infinity, pages.at(-1)?.to ?? -Infinity];
}
