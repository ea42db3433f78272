import { dateText } from '../calendar/reckoning';
import type { State } from '../campaign/state';
import type { Entry } from '../log/records';
import { listed } from '../phrases';
import { chronicleOf } from './chronicle';
import type { Close } from './close';
import { rationsLeft } from './close-words';
import { ofKind, runsOf, type Said } from './diary';
import type { SharedFact } from './facts';
import { sharedFacts, type Page } from './pages';
import { nameIn } from './passages';
import { penFor, placed, rotation, sentences, spelt, unmarked, was, type Pen } from './pen';
import { alike, drawnText, tellShared } from './shared-words';
import { finished } from '../work';

const TURNING_POINTS = ['joined', 'left', 'died', 'revived', 'levelled', 'ended'];

/** Longer than this, an encounter is too much to read out in passing. */
const BRIEF = 60;
const ENCOUNTERS_NAMED = 3;

/**
 * "Previously…": a game session's highlights and where it left the party, to read aloud. It holds
 * no secret, and no note, since a later session may have made that private. `entries`
 * are the session's, and `before` the state that they start from.
 */
export function sessionRecap(before: State, entries: readonly Entry[]): string[] {
  const reading = { scope: { of: 'campaign' }, audience: 'players', dice: false } as const;
  const chronicle = finished(chronicleOf(before, entries, reading));
  const { pages, close, reckoning } = chronicle;
  if (!close || pages.length === 0) return [];
  const present = close.party.filter(({ dead, presence }) => !dead && presence === 'present');
  const company = present.map(({ id }) => id);
  const pen = penFor(company, [], (id) => nameIn(chronicle, id), rotation(close.date));
  const chapters = runsOf(pages, (a, b) => a.journey === b.journey);
  return [
    ...chapters.flatMap((chapter) => highlights(chapter, pen)),
    leftOff(close, dateText(reckoning, close.date), pen),
  ]
    .flatMap(sentences)
    .map(unmarked);
}

function factsOn(pages: readonly Page[]): SharedFact[] {
  return pages.flatMap(({ moments }) => sharedFacts(moments));
}

function highlights(pages: readonly Page[], pen: Pen): Said[] {
  const facts = factsOn(pages);
  const mapped = listed(ofKind(facts, 'mapped').map(({ place }) => placed(place)));
  const turns = facts.filter(({ kind }) => TURNING_POINTS.includes(kind));
  return [
    travelled(pages, pen),
    mapped !== '' && `the map now shows ${mapped}`,
    encounters(ofKind(facts, 'encounter').map(({ text }) => drawnText(text))),
    ...runsOf(turns, alike).map((run) => tellShared(run, pen)),
  ];
}

function travelled(pages: readonly Page[], { party }: Pen): Said {
  const days = pages.filter(({ moments }) => moments.some((moment) => 'own' in moment));
  if (days.length === 0) return null;
  const places = listed([...new Set(days.flatMap((page) => page.places))].map(placed));
  return `${party} spent ${days.length === 1 ? 'a day' : spelt(days.length, 'day')} on the road, by way of ${places}`;
}

function encounters(texts: readonly string[]): Said {
  if (texts.length === 0) return null;
  const brief = texts
    .map((text) => text.replace(/\.$/, ''))
    .filter((text) => text && text.length <= BRIEF);
  const named = [...new Set(brief)].slice(-ENCOUNTERS_NAMED);
  const count =
    texts.length === 1
      ? 'there was an encounter'
      : `there were ${spelt(texts.length, 'encounter')}`;
  if (named.length === 0) return count;
  const list = named.some((text) => text.includes(',')) ? named.join('; ') : listed(named);
  return `${count}${named.length === texts.length ? ':' : ', among them'} ${list}`;
}

function leftOff(close: Close, date: string, pen: Pen): Said {
  const tired = close.party.filter(
    ({ id, exhaustion }) => exhaustion > 0 && pen.company.includes(id),
  );
  const where = close.place ? `, and ${pen.party} had got as far as ${placed(close.place)}` : '';
  return [
    `when we left off it was ${date}${where}`,
    tired.length > 0 && `${was(pen.names(tired.map(({ id }) => id)))} exhausted`,
    rationsLeft(close),
  ];
}
