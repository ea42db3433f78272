import { counted } from '../../../base/phrases';
import { crossing } from '../../../engine/diary/country-words';
import { ofKind } from '../../../engine/diary/diary';
import { placed, spelt, type Pen, type Said } from '../../../engine/diary/pen';
import { overDays, withWeather } from '../../../engine/diary/weather-words';
import { toTenths } from '../../../model/route/leg';
import type { CoreTravelFact, DayMarch } from './facts';

type Day = readonly CoreTravelFact[];

function milesOf(marches: readonly DayMarch[]): string {
  return counted(toTenths(marches.reduce((sum, { miles }) => sum + miles, 0)), 'mile');
}

/** "24 miles through the hills", "48 miles by road". */
function distance(marches: readonly DayMarch[]): string {
  const legs = marches.flatMap(({ over }) => over);
  return milesOf(marches) + (legs.every(({ road }) => road) ? ' by road' : crossing(legs));
}

function reaching({ vary }: Pen, marches: readonly DayMarch[]): string {
  const last = marches.findLast(({ reached }) => reached !== null)?.reached;
  return last ? `, ${vary('reached', ['reaching', 'enough to reach'])} ${placed(last)}` : '';
}

/** The Navigator, where there is one party and one leader to speak of. */
function leaderOf(pen: Pen, day: Day): string | null {
  const [id, other] = new Set(ofKind(day, 'plan').map(({ navigator }) => navigator));
  return id && !other && pen.company.length > 1 ? pen.name(id) : null;
}

export function stayedPut(pen: Pen): Said {
  const stayed = pen.vary('halt', ['stayed put for the day', 'spent the day in camp']);
  return withWeather(pen, (weather) => `${pen.party} ${stayed}${weather}`);
}

/** The ordinary day's miles. */
export function march(pen: Pen, covered: DayMarch, day: Day): Said {
  const went = (weather: string): string =>
    marchWords(pen, covered, day, distance([covered]) + weather);
  return withWeather(pen, went) + reaching(pen, [covered]);
}

function marchWords(pen: Pen, { going }: DayMarch, day: Day, far: string): string {
  const { party, vary } = pen;
  const [[plan], [missed]] = [ofKind(day, 'plan'), ofKind(day, 'missed')];
  if (missed) {
    const who = missed.who ? pen.name(missed.who) : party;
    return vary('missed', [
      `${who} lost the way, and the day’s march came to ${far}`,
      `${who} took a wrong turn, which left time for only ${far}`,
      `${who} had to cast about for the way, and the day brought just ${far}`,
    ]);
  }
  if (plan?.heldBack) {
    return vary('held back', [
      `the ground held ${party} to ${far}`,
      `there was no hurrying in that country: ${far}`,
    ]);
  }
  if (going === 'slow')
    return vary(going, [`${party} went warily for ${far}`, `at a slow pace ${party} made ${far}`]);
  if (going === 'fast')
    return vary(going, [`${party} hurried on for ${far}`, `at a fast pace ${party} made ${far}`]);
  const leader = leaderOf(pen, day);
  return vary('covered', [
    `${party} covered ${far}`,
    leader ? `${leader} led the way for ${far}` : `${party} went ${far}`,
    `${party} travelled ${far}`,
    leader ? `${leader} took the party ${far}` : `${party} made ${far}`,
  ]);
}

export function extraHours(pen: Pen, hours: readonly DayMarch[]): Said {
  const [time, miles] = [spelt(hours.length, 'hour'), milesOf(hours)];
  const marched = pen.vary('extra hours', [
    `${pen.party} marched on for ${time} and another ${miles}`,
    `${time} of forced march added ${miles}`,
  ]);
  return marched + reaching(pen, hours);
}

/** Several days with nothing to tell but their miles. */
export function quietDays(pen: Pen, days: Day): string {
  const marches = ofKind(days, 'covered');
  const going = marches[0]?.going;
  const leader = leaderOf(pen, days);
  const went = leader ? `${leader} led the party` : `${pen.party} covered`;
  const count = spelt(marches.length, 'quiet day');
  const pace = going === 'normal' ? '' : ` at a ${going} pace`;
  return `in ${count}${pace} ${went} ${distance(marches)}${overDays(pen, marches.length)}`;
}

export function meeting(what: string, { party, vary }: Pen): string {
  return what.startsWith('encounter/day')
    ? vary('meeting', [
        'on the way there was an encounter',
        `something crossed ${party}’s path`,
        'the day brought a meeting',
      ])
    : vary('night meeting', [
        'in the night something came to the camp',
        'the night brought company',
        'something found the camp after dark',
      ]);
}
