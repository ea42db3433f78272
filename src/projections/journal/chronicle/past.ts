import type { Audience } from '../../../engine/diary/diary';
import { totalMiles } from '../../../model/route/leg';
import type { RecordedJourney } from '../../../model/world/past';
import { sessionName } from '../../../model/world/session-name';
import type { SharedFact } from './facts';
import type { NoteFact } from './note-fact';
import type { Hindsight } from './hindsight';
import { blankPage, type Page } from './pages';
import { worded, type World } from './world';

export function recordedPage(journey: RecordedJourney, world: World, audience: Audience): Page {
  const { number, name, from, to, who: company, legs, account, secrets } = journey;
  const note = (secret: boolean): NoteFact[] => {
    const text = worded(secret ? secrets : account, world, audience);
    return text.length > 0 ? [{ kind: 'note', text, secret, adrift: false }] : [];
  };
  // A leg that was given no name of its own has the journey's.
  const way = {
    legs: legs.map((leg) => leg.name).filter((each) => each !== name),
    miles: totalMiles(legs),
  };
  const facts: SharedFact[] = [
    { kind: 'recorded', days: to - from + 1, ...way },
    ...note(false),
    ...(audience === 'dm' ? note(true) : []),
  ];
  const moments = facts.map((shared) => ({ company, shared }));
  return { ...blankPage(from, to, { number, name }), moments };
}

export interface SessionNote {
  session: number;
  date: number;
  note: NoteFact;
}

/** A page for each day of each game session that was brought in, `titled` as a chapter or not. */
export function sessionPages(
  notes: readonly SessionNote[],
  { sessions, undated }: Hindsight,
  titled: boolean,
): Page[] {
  const pages: Page[] = [];
  const inOrder = notes.toSorted((a, b) => a.session - b.session || a.date - b.date);
  inOrder.forEach(({ session, date, note }, index) => {
    const last = inOrder[index - 1]?.session === session ? pages.at(-1) : undefined;
    if (last?.from !== date) {
      const name = sessionName({ number: session, title: sessions.get(session) });
      const chapter = titled ? (last?.journey ?? { number: 0, name }) : null;
      pages.push({
        ...blankPage(date, date, chapter),
        session,
        undated: undated.get(session) === date,
      });
    }
    pages.at(-1)?.moments.push({ company: [], shared: note });
  });
  return pages;
}
