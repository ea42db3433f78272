import { counted, listed } from '../../../base/phrases';
import { spentWords } from '../../../campaign/words/store-words';
import { ofKind, type Diary } from '../../../engine/diary/diary';
import { oneLine, placed, spelt, was, type Said, type Pen } from '../../../engine/diary/pen';
import { toTenths } from '../../../model/route/leg';
import type { SharedFact } from '../chronicle/facts';
import { CALLED } from '../chronicle/prep-facts';
import { corrected } from './correction-words';
import { tellHexes } from './hex-words';
import { oneFeature, tellParty } from './party-words';

type Fact<Kind> = Extract<SharedFact, { kind: Kind }>;

const RULINGS = { fed: 'everybody was fed', animals: 'the animals held' };

const because = (said: string, { reason }: { reason?: string }): string =>
  reason ? `${said} (${oneLine(reason)})` : said;

/** Tells facts of one kind that came one after another. Notes and contests are set apart instead. */
export function tellShared(run: readonly SharedFact[], pen: Pen, diary?: Diary): Said {
  const [fact] = run as [SharedFact];
  const ids = [...new Set(run.flatMap((each) => ('who' in each ? each.who : [])))];
  const who = listed(ids.map(pen.name));
  switch (fact.kind) {
    case 'encounter':
      return run.length > 1
        ? `${pen.party} ran into company ${run.length === 2 ? 'twice' : spelt(run.length, 'time')}`
        : encounter(fact, pen, diary);
    case 'reached': {
      if (fact.setOut) return `${pen.party} set out from ${placed(fact.place)}`;
      const came = `${pen.party} ${pen.vary('reached', ['came to', 'reached'])} ${placed(fact.place)}`;
      return run.length > 1 ? `${came}, and spent the night there in safety` : came;
    }
    case 'lodged':
      return `that night was spent in safety at ${placed(fact.place)}`;
    case 'mapped':
      return mapped(fact, pen);
    case 'joined':
      return `${who} joined the party`;
    case 'hired':
      return `the party hired ${who}`;
    case 'returned':
      return `${who} rejoined the party`;
    case 'sat-out':
      return `${who} left the party for a while`;
    case 'left':
      return `${who} parted company with the others`;
    case 'died':
      return `${who} died${fact.exhausted ? ' of exhaustion' : ''}`;
    case 'revived':
      return `${was(who)} brought back to life`;
    case 'levelled':
      return `${pen.names(ids)} reached level ${fact.level}`;
    case 'animals':
      return fact.animals ? `${pen.party} took on animals` : `${pen.party} no longer had animals`;
    case 'party':
      return tellParty(
        ofKind(run, 'party').map((each) => each.fact),
        pen,
      );
    case 'hex':
      return tellHexes(
        ofKind(run, 'hex').map((each) => each.fact),
        pen,
      );
    case 'corrected':
      return corrected(fact, pen);
    case 'house':
      return [
        fact.say
          ? `${who} ${oneLine(fact.say)}`
          : fact.made.length > 0 && `${who} served as ${oneLine(fact.role)}`,
        corrected({ kind: 'corrected', why: 'other', made: fact.made }, pen, 'that'),
      ].flat();
    case 'rulebook':
      return `from this day the table played by ${fact.name ? `“${oneLine(fact.name)}”` : 'the plain rules'}`;
    case 'overruled':
      return because(`the DM ruled that ${RULINGS[fact.what]}`, fact);
    case 'rerouted':
      return `the route was changed, and now ran by way of ${listed(fact.legs.map(placed))}`;
    case 'guide':
      return `${who} took over as guide`;
    case 'halted':
      return because(`${pen.party} broke off the journey for a time`, fact);
    case 'resumed':
      return `${pen.party} took up the journey again`;
    case 'recorded':
      return recorded(fact, pen);
    case 'passed':
      return passed(ofKind(run, 'passed'), pen);
    case 'ended':
      return [
        because(ended(fact, pen), fact),
        fact.spent !== undefined && `the journey had cost ${oneLine(spentWords(fact.spent))}`,
      ];
    case 'note':
    case 'contest':
      return null;
  }
}

/** Whether two facts in a row make one sentence, as when several characters level up. */
export function alike(a: SharedFact, b: SharedFact): boolean {
  if (a.kind === 'party' && b.kind === 'party') return oneFeature(a.fact, b.fact);
  if (a.kind === 'reached' && b.kind === 'lodged') return a.place === b.place && !a.setOut;
  if (a.kind === 'hex') return b.kind === 'hex';
  if (a.kind === 'levelled' && b.kind === 'levelled') return a.level === b.level;
  if (a.kind === 'passed' && b.kind === 'passed') return a.rested === b.rested && a.at === b.at;
  if (a.kind === 'encounter' && b.kind === 'encounter') return isBare(a) && isBare(b);
  if (a.kind === 'died' && b.kind === 'died') return a.exhausted === b.exhausted;
  return a.kind === b.kind && 'who' in a && a.kind !== 'guide' && a.kind !== 'house';
}

/** A meeting by day of which nothing is known but that it came. */
function isBare({ what, text, surprised }: Fact<'encounter'>): boolean {
  return /^encounter\/\d/.test(what) && !text && surprised.length === 0;
}

/** A table's row, to follow a colon. */
export function drawnText(text: string | null): string {
  return oneLine(text ?? '').replace(/^(An?|The) (?=\p{Ll})/u, (word) => word.toLowerCase());
}

function encounter(
  { what, text, apart, surprised }: Fact<'encounter'>,
  pen: Pen,
  diary?: Diary,
): Said {
  const meeting = what.startsWith('encounter/own/')
    ? pen.vary('brought on', ['that brought company', 'an encounter came of it'])
    : (what !== CALLED && diary?.meeting(what, pen)) || 'there was an encounter';
  const drawn = apart ? '' : drawnText(text);
  const names = pen.names(surprised);
  const caught =
    names && pen.vary('surprise', ['taken by surprise', 'caught off guard', 'caught unawares']);
  if (!drawn) return names ? `${meeting}, and ${was(names)} ${caught}` : meeting;
  return [`${meeting}: ${drawn}`, names !== '' && `${was(names)} ${caught}`];
}

function mapped({ place, by, lore }: Fact<'mapped'>, pen: Pen): string {
  const [who, land] = [by ? pen.name(by) : pen.party, placed(place)];
  const drawn = pen.vary('mapped', [
    `${who} mapped ${land}`,
    `${who} finished a map of ${land}`,
    `${who} charted ${land}`,
  ]);
  if (lore === null) return drawn;
  return `${drawn}, ${pen.vary('lore', [
    'and learnt something of the place',
    'and came to know its plants, creatures and history',
  ])}`;
}

function recorded({ days, legs, miles }: Fact<'recorded'>, { company, name }: Pen): string {
  const who = listed(company.map(name)) || 'the party';
  const time = days > 1 ? ` in ${spelt(days, 'day')}` : '';
  if (miles === 0) return `${who} made the journey${time}`;
  const length = counted(toTenths(miles), 'mile');
  const way = legs.length > 0 ? `, by way of ${listed(legs.map(placed))}` : '';
  return `${who} travelled ${length}${time}${way}`;
}

function passed(spans: readonly Fact<'passed'>[], { party, vary }: Pen): string {
  const days = spans.reduce((sum, span) => sum + span.days, 0);
  if (!spans[0]?.rested) return `${spelt(days, 'day')} ${vary('passed', ['went by', 'passed'])}`;
  const nights = days === 1 ? 'a night' : spelt(days, 'night');
  if (spans[0].at) return `${party} stayed on at ${placed(spans[0].at)} for ${nights}`;
  return vary('rested', [
    `${party} rested for ${nights} somewhere safe`,
    `${party} had ${nights} of rest in safety`,
  ]);
}

function ended({ how, days }: Fact<'ended'>, { party, vary }: Pen): string {
  if (how === 'perished') return 'nobody was left to go on, and there the journey ended';
  if (how === 'explored')
    return `there the journey ended, after ${spelt(Math.max(1, days), 'day')} of exploring`;
  if (how === 'abandoned') return 'there the journey was given up';
  if (days <= 1) return `${party} arrived that same day`;
  const length = spelt(days, 'day');
  return vary('arrived', [
    `and so, after ${length}, ${party} arrived`,
    `with that the journey was over, ${length} in all`,
    `${party} reached the journey’s end after ${length}`,
  ]);
}
