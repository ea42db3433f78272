import { listed } from '../../base/phrases';
import { runsOf } from '../../base/runs';
import { finished } from '../../base/work';
import type { Entry } from '../../campaign/entry';
import { ofKind } from '../../engine/diary/diary';
import {
  penFor,
  placed,
  rotation,
  sentences,
  spelt,
  unmarked,
  was,
  type Said,
  type Pen,
} from '../../engine/diary/pen';
import type { State } from '../../engine/state/state';
import { dateText, type Reckoning } from '../../model/calendar/reckoning';
import { chronicleOf, type Scope } from './chronicle/chronicle';
import type { Close, Member } from './chronicle/close';
import type { SharedFact } from './chronicle/facts';
import { pagesToRetell } from './chronicle/hidden';
import { sharedFacts, type Page } from './chronicle/pages';
import { worldAfter } from './chronicle/world';
import { rationsLeft } from './prose/close-words';
import { nameIn } from './prose/passages';
import { alike, drawnText, tellShared } from './prose/shared-words';

const TURNING_POINTS = [
  'reached',
  'joined',
  'left',
  'died',
  'revived',
  'levelled',
  'ended',
  'passed',
  'recorded',
];

/** Longer than this, an encounter is too much to read out in passing. */
const BRIEF = 120;
const ENCOUNTERS_NAMED = 3;

/**
 * "Previously…": a game session's highlights and where it left the party, to read aloud. It holds
 * no secret, and no note, since a later session may have made that private. `entries`
 * hold the session that is in `scope`, `before` is the state that they start from, and `reckoning`
 * the present calendar. What was under way as the session began is left to the one before.
 * Nothing is told of what the present `rewrites` hide from the players or put in other words.
 */
export function sessionRecap(
  before: State,
  entries: readonly Entry[],
  reckoning: Reckoning,
  scope: Scope = { of: 'campaign' },
  reworded?: State['reworded'],
  rewrites: State['rewrites'] = worldAfter(before, entries).rewrites,
): string[] {
  const played = entries.filter(({ command }) => command.type !== 'WriteNote');
  const reading = { scope, audience: 'players', dice: false, reworded } as const;
  const chronicle = finished(chronicleOf(before, played, reading));
  const { close } = chronicle;
  const pages = pagesToRetell(chronicle.pages, rewrites);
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
  const turns = facts.filter(({ kind }) => TURNING_POINTS.includes(kind));
  return [
    travelled(
      pages,
      ofKind(facts, 'mapped').map(({ place }) => place),
      pen,
    ),
    encounters(ofKind(facts, 'encounter').map(({ text }) => drawnText(text))),
    ...runsOf(turns, alike).map((run) => turningPoint(run, pen)),
  ];
}

/** The days have been counted already, so an arrival does not count them again. */
function turningPoint(run: readonly SharedFact[], pen: Pen): Said {
  const arrived = ofKind(run, 'ended').some(({ how }) => how === 'arrived');
  return arrived ? `${pen.party} reached the journey’s end` : tellShared(run, pen);
}

function travelled(pages: readonly Page[], mapped: readonly string[], { party }: Pen): Said {
  const days = pages.filter(({ spent }) => spent).length;
  const onTheRoad = pages.filter(({ moments }) => moments.some((moment) => 'own' in moment));
  const places = [...new Set(onTheRoad.flatMap((page) => page.places))];
  const length = days === 1 ? 'a day' : spelt(days, 'day');
  // A list of hexes’ numbers is nothing to read aloud.
  if (pages[0]?.journey?.exploring)
    return (
      days > 0 &&
      `${party} spent ${length} on the road, exploring${mapped.length > 0 ? `, and mapped ${spelt(mapped.length, 'hex', 'hexes')}` : ''}`
    );
  const way = places.length > 0 ? `, by way of ${listed(places.map(placed))}` : '';
  const all =
    days > 0 &&
    places.length > 0 &&
    places.every((place) => mapped.includes(place)) &&
    places.length === mapped.length;
  return [
    days > 0 && `${party} spent ${length} on the road${way}${all ? ', and mapped the way' : ''}`,
    mapped.length > 0 && !all && `the map now shows ${listed(mapped.map(placed))}`,
  ];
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
  const list = named.some((text) => /[,;]/.test(text)) ? named.join('; then ') : listed(named);
  return `${count}${named.length === texts.length ? ':' : ', among them'} ${list}`;
}

function leftOff(close: Close, date: string, pen: Pen): Said {
  const those = (how: string, test: (member: Member) => boolean): string | false => {
    const ids = close.party
      .filter((who) => pen.company.includes(who.id) && test(who))
      .map(({ id }) => id);
    return ids.length > 0 && `${was(pen.names(ids))} ${how}`;
  };
  const where = close.place ? `, and ${pen.party} had got as far as ${placed(close.place)}` : '';
  return [
    `when we left off it was ${date}${where}`,
    those('badly hurt', ({ hp, maxHp }) => 2 * hp <= maxHp),
    those('exhausted', ({ exhaustion }) => exhaustion > 0),
    rationsLeft(close),
  ];
}
