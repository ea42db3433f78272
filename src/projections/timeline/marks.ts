import { counted, listed } from '../../base/phrases';
import type { Names } from '../../model/party/character';
import { toTenths } from '../../model/route/leg';
import { sessionName } from '../../model/world/session-name';
import type { Day, Ending, Road, Telling } from './index/rows';

const ENDINGS = {
  arrived: 'Arrived',
  explored: 'The exploration ended',
  abandoned: 'Abandoned',
  perished: 'Nobody survived',
};

const isHappy = (how: Ending['how']): boolean => how === 'arrived' || how === 'explored';

/** What a day can be marked with, most striking first, and each mark's words on a day that has it. */
const MARKS = {
  death: ({ deaths }, name) => deaths && `${listed(deaths.map(name))} died`,
  prepared: ({ prepared }) => prepared && `Prepared: ${listed(prepared)}`,
  scene: (day) => titlesOf(day, 'scene', 'Run: '),
  encounter: ({ encounters }) => encounters && counted(encounters, 'encounter'),
  lost: ({ lost }) => lost?.join('; '),
  short: ({ short }, name) =>
    short
      ?.map((each) =>
        'out' in each
          ? `Out of ${each.out}`
          : `No ${each.pool === 'water' ? 'water' : 'food'} for ${listed([...each.who.map(name), ...each.followers])}`,
      )
      .join('; '),
  abandoned: (day) => endingWords(day, ({ how }) => !isHappy(how)),
  end: (day) => endingWords(day, ({ how }) => isHappy(how)) || (day.road?.due && 'Due to arrive'),
  visit: (day) => titlesOf(day, 'visit', 'At '),
  recorded: ({ alsoOn }) => alsoOn && `Also on this day: ${listed(alsoOn)}`,
  checks: ({ road }) => road?.checks !== undefined && `Checks due, DC ${road.checks}`,
  contest: ({ contests }) => contests && `Contested: ${contests.join('; ')}`,
  note: ({ notes }) => notes?.length && counted(notes.length, 'note'),
  mapped: ({ mapped }) => mapped && `${listed(mapped)} mapped`,
  rest: ({ rest }) => rest === 'day' && 'A day of rest',
  downtime: ({ downtime }) => downtime && 'Downtime',
  camp: ({ rest }) => rest === 'night' && 'A long rest',
  session: ({ sessions }) => sessions?.map(sessionName).join('; '),
} satisfies Record<string, (day: Day, name: Names) => string | false | 0 | undefined>;

export type MarkKind = keyof typeof MARKS;

export interface Mark {
  kind: MarkKind;
  words: string;
}

export function marksOf(day: Day | undefined, name: Names): Mark[] {
  return (Object.keys(MARKS) as MarkKind[]).flatMap((kind) => {
    const words = day && MARKS[kind](day, name);
    return words ? [{ kind, words }] : [];
  });
}

function titlesOf({ tellings = [] }: Day, wanted: Telling['kind'], lead: string): string {
  const titles = tellings.flatMap(({ kind, title }) => (kind === wanted && title) || []);
  return titles.length > 0 ? lead + listed(titles) : '';
}

/** Names the journey, unless it is the day's road. */
function endingWords({ endings = [], road }: Day, wanted: (ending: Ending) => boolean): string {
  return endings
    .filter(wanted)
    .map(({ journey, name, how }) =>
      journey === road?.journey ? ENDINGS[how] : `${ENDINGS[how]}: ${name}`,
    )
    .join('; ');
}

export function roadWords({ name, legs, planned }: Road, miles?: number): string {
  const made = miles ? `, ${counted(toTenths(miles), 'mile')}` : '';
  const way = legs.length > 0 ? `: ${legs.join(', then ')}` : '';
  return `${name}${planned ? ', as planned' : ''}${way}${made}`;
}

/** All that a day's cell shows, for a screen reader or a tooltip. */
export function daySummary(day: Day | undefined, name: Names): string[] {
  const road = day?.road ? [roadWords(day.road, day.miles)] : [];
  return [...road, ...marksOf(day, name).map(({ words }) => words)];
}
