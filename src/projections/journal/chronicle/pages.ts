import { runsOf } from '../../../base/runs';
import { ruleSet } from '../../../campaign/registry';
import type { Roll } from '../../../model/dice/roll';
import type { Weather } from '../../../model/weather/weather';
import type { SharedFact } from './facts';
import type { NoteFact } from './note-fact';

/** A fact, shared or the rule set's `own`, and who was with the party then. */
export type PageFact = { company: readonly string[] } & ({ shared: SharedFact } | { own: unknown });

export function sharedFacts(moments: readonly PageFact[]): SharedFact[] {
  return moments.flatMap((moment) => ('shared' in moment ? moment.shared : []));
}

/** A journey or, under the number 0, a game session that was brought in. */
export interface Chapter {
  /** Whether it has no route. */
  exploring?: boolean;
  number: number;
  name: string;
  /** Missing if it was not played here. */
  rules?: string;
}

/** What goes under one heading: a day, or several that are told together. */
export interface Page {
  from: number;
  to: number;
  journey: Chapter | null;
  /** Which day of the journey `from` is; null for time that passed while it stood still. */
  day: number | null;
  /** Set if this is where a day of the journey is first spent, on the march or at rest. */
  spent?: true;
  /** The legs that the party was on, in order. */
  places: string[];
  weather: Weather[];
  moments: PageFact[];
  rolls: Roll[];
  /** The game session in which it began. */
  session?: number;
  /** Whether its date only keeps it in order. */
  undated?: boolean;
}

export function blankPage(from: number, to: number, journey: Chapter | null): Page {
  return { from, to, journey, day: null, places: [], weather: [], moments: [], rolls: [] };
}

export function isWritten({ moments, rolls }: Page): boolean {
  return moments.length + rolls.length > 0;
}

export interface DatedNote {
  date: number;
  note: NoteFact;
}

/** Puts each note at the end of its date's page, making a page where the date has none. */
export function withNotes(pages: readonly Page[], notes: readonly DatedNote[]): Page[] {
  const days = pages.filter(({ from, to, journey }) => from === to && journey?.number !== 0);
  const byDate = new Map(days.map((it) => [it.from, it]));
  const halts = pages.filter(({ from, to, journey }) => journey && from < to);
  const all = [...pages];
  for (const { date, note } of notes) {
    let page = byDate.get(date);
    if (!page) {
      const halt = halts.find(({ from, to }) => from <= date && date <= to);
      page = blankPage(date, date, halt?.journey ?? null);
      byDate.set(date, page);
      all.push(page);
    }
    page.moments.push({ company: [], shared: note });
  }
  return all.sort((a, b) => a.from - b.from);
}

/** Joins the days that their rule set tells together, and time that passed in several steps. */
export function gathered(pages: readonly Page[]): Page[] {
  const runs = runsOf(pages, follows).flatMap((run) => {
    const { journey, day } = run[0]!;
    const fewest = journey?.rules && day !== null ? ruleSet(journey.rules).diary.fewest : 1;
    return run.length < fewest ? run.map((page) => [page]) : [run];
  });
  return runs.map((run) => ({
    ...run[0]!,
    to: run.at(-1)!.to,
    weather: run.flatMap(({ weather }) => weather),
    moments: run.flatMap(({ moments }) => moments),
  }));
}

function follows(last: Page, page: Page): boolean {
  const sort = sortOf(page);
  return (
    sort !== null &&
    sort === sortOf(last) &&
    last.journey === page.journey &&
    last.to + (page.day === null ? 0 : 1) === page.from &&
    last.places.at(-1) === page.places.at(-1)
  );
}

function sortOf({ journey, moments, rolls }: Page): string | null {
  const [fact] = sharedFacts(moments);
  if (fact?.kind === 'passed') return fact.rested ? 'safe rest' : 'time';
  if (!journey?.rules || rolls.length > 0) return null;
  const own = moments.flatMap((moment) => ('own' in moment ? [moment.own] : []));
  return own.length === moments.length ? ruleSet(journey.rules).diary.sort(own) : null;
}
