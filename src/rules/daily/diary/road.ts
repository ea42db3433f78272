import { counted, listed } from '../../../base/phrases';
import { crossing } from '../../../engine/diary/country-words';
import { ofKind } from '../../../engine/diary/diary';
import { oneLine, placed, spelt, type Said, type Pen } from '../../../engine/diary/pen';
import { inWeather, overDays, withWeather } from '../../../engine/diary/weather-words';
import { tidyMiles } from '../../../model/route/leg';
import type { DailyFact, Stretch } from './facts';

const milesText = (miles: number): string => counted(Math.round(miles * 10) / 10, 'mile');

/** The day's travel by daylight. No wording may claim that the miles led the right way. */
export function travel(pen: Pen, day: readonly DailyFact[]): Said {
  const { party, vary } = pen;
  const [plan] = ofKind(day, 'plan');
  const stretches = ofKind(day, 'stretch').filter(({ extra }) => !extra);
  const foul = plan?.badWeather && pen.weather.length === 0 ? ' in foul weather' : '';
  if (plan?.pace === 'halt') {
    const stayed = vary('halt', ['stayed put for the day', 'went no further that day']);
    return withWeather(pen, (weather) => `${party} ${stayed}${weather}${foul}`);
  }
  if (stretches.length === 0)
    return `${party} made ready for the day’s march${inWeather(pen)}${foul}`;
  const rushed = plan?.pace === 'rush';
  const marched = withWeather(pen, (weather) => distance(pen, stretches, rushed, weather + foul));
  return [reaching(pen, marched, stretches), course(pen, stretches)];
}

/** Several days with nothing to tell but their miles and their forage. */
export function quietDays(pen: Pen, days: readonly DailyFact[]): Said {
  const stretches = ofKind(days, 'stretch');
  const count = ofKind(days, 'night').length;
  const guides = new Set(stretches.map(({ guide }) => guide));
  const [guide] = guides.size === 1 && pen.company.length > 1 ? guides : [];
  const went = guide ? `${pen.name(guide)} led the party` : `${pen.party} covered`;
  const far = milesText(totalOf(stretches)) + ground(stretches);
  const hauls = ofKind(days, 'foraged').filter(({ rations }) => rations > 0);
  const foragers = pen.names([...new Set(hauls.flatMap(({ who }) => who))]);
  const found = hauls.reduce((sum, { rations }) => sum + rations, 0);
  return [
    `in ${spelt(count, 'quiet day')} ${went} ${far}${overDays(pen, count)}`,
    found > 0 && `${foragers} foraged ${counted(found, 'ration')} along the way`,
  ];
}

const totalOf = (stretches: readonly Stretch[]): number =>
  tidyMiles(stretches.reduce((sum, { miles }) => sum + miles, 0));

const ground = (stretches: readonly Stretch[]): string =>
  crossing(stretches) || (stretches.every(({ rough }) => rough) ? ' over rough country' : '');

function distance(
  pen: Pen,
  stretches: readonly Stretch[],
  rushed: boolean,
  weather: string,
): string {
  const { party, vary } = pen;
  const [{ first, guide: id }] = stretches as [Stretch];
  const guide = id && pen.company.length > 1 ? pen.name(id) : null;
  const total = totalOf(stretches);
  const far = milesText(total) + ground(stretches) + weather;
  const whole = first && stretches.some(({ last }) => last);
  if (total === 0) {
    if (!whole) return `${guide ?? party} lost time looking for the way${weather}`;
    return vary('no headway', [
      `${guide ?? party} could not find the way${weather}, and the march came to nothing`,
      `the whole day went in looking for the way${weather}`,
      `${party} cast about all day${weather} and got nowhere`,
    ]);
  }
  if (!first) return `${party} went on another ${far}`;
  if (!whole) return `${party} began the day with ${far}`;
  if (stretches.some((each) => each.miles === 0)) {
    return vary('some headway', [
      `${guide ?? party} spent part of the day looking for the way, and the march came to only ${far}`,
      `the way was hard to find, and ${party} managed just ${far}`,
      `${party} covered ${far}, and lost the rest of the day to finding the way`,
      `hours went in searching for the way, which left time for only ${far}`,
    ]);
  }
  if (rushed) {
    return vary('rushed', [
      `${party} pushed hard and covered ${far}`,
      `it was a forced march: ${far}`,
      `${party} hurried on for ${far}`,
    ]);
  }
  return vary('covered', [
    `${party} covered ${far}`,
    guide ? `${guide} led the way for ${far}` : `${party} went ${far}`,
    `${party} made ${far}`,
    guide ? `the party followed ${guide} for ${far}` : `${party} travelled ${far}`,
  ]);
}

/** Says nothing unless the facts hold the miles off course, as only the DM's do. */
function course(pen: Pen, stretches: readonly Stretch[]): string | null {
  const steps = stretches.flatMap(({ offCourse }) => (offCourse ? [offCourse] : []));
  const wrong = steps.reduce((sum, [before, after]) => sum + Math.max(0, after - before), 0);
  const [before = 0] = steps[0] ?? [];
  const [, after = 0] = steps.at(-1) ?? [];
  const off = `${milesText(after)} off course`;
  if (wrong > 0) {
    const all = stretches.every(({ miles, offCourse }) => !miles || offCourse![1] > offCourse![0]);
    const share = all ? 'every mile went' : `${milesText(wrong)} of the march went`;
    const then = after > 0 ? `which left ${pen.party} ${off}` : 'and had to be retraced';
    return `${share} in the wrong direction, ${then}`;
  }
  if (before === 0) return null;
  return after > 0 ? `${pen.party} was still ${off}` : `that brought ${pen.party} back on course`;
}

function reaching({ vary }: Pen, marched: string, stretches: readonly Stretch[]): string {
  const places = listed(stretches.flatMap((each) => (each.reached ? placed(each.reached) : [])));
  if (!places) return marched;
  if (marched.includes(',')) return `${marched}. The way led on to ${places}`;
  return `${marched}, ${vary('reached', ['reaching', 'at length reaching', 'enough to reach'])} ${places}`;
}

export function nightMarch(pen: Pen, stretch: Stretch): Said {
  const miles = milesText(stretch.miles);
  if (stretch.miles === 0) return 'the way could not be found in the dark';
  const marched = pen.vary('night march', [
    `${pen.party} covered ${miles} in the dark`,
    `the night’s march came to ${miles}`,
  ]);
  return [reaching(pen, marched, [stretch]), course(pen, [stretch])];
}

export function slippedPast({ name, vary, party }: Pen, id: string): string | null {
  if (vary('tell of scouting', ['yes', 'no', 'no']) === 'no') return null;
  const scout = name(id);
  return vary('slipped past', [
    `${scout} saw trouble in good time, and ${party} slipped past it`,
    `${scout} scouted ahead and kept ${party} out of trouble`,
    `${scout} spotted something ahead, and ${party} gave it a wide berth`,
    `nothing on the way escaped ${scout}’s notice`,
    `${scout} found a way round the trouble ahead`,
  ]);
}

export function obstacle(
  pen: Pen,
  { what, who, passed }: Extract<DailyFact, { kind: 'obstacle' }>,
): string {
  const names = listed(who.map(pen.name));
  const met = `there was an obstacle in the way${what ? ` (${oneLine(what)})` : ''}`;
  return passed
    ? `${met}, but ${names} got everything past it`
    : `${met}, and it got the better of ${names}`;
}

export function meeting(what: string, { party, vary }: Pen): string {
  if (what.startsWith('ambushed')) {
    return vary('ambush', [
      `${party} saw trouble coming and laid an ambush`,
      `${party} lay in ambush`,
    ]);
  }
  if (what.endsWith('night')) {
    return vary('night meeting', [
      'in the night something found the camp',
      'the night brought company',
      'something came upon the camp after dark',
    ]);
  }
  if (!what.endsWith('/1')) {
    return vary('later meeting', [
      'later came an encounter',
      `further on ${party} had company`,
      'later in the day there was a meeting',
    ]);
  }
  return vary('meeting', [
    'early on there was an encounter',
    `something crossed ${party}’s path`,
    `${party} ran into company`,
    'there was a meeting on the road',
  ]);
}
