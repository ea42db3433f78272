import { counted, listed } from '../../../base/phrases';
import { ofKind, type Diary } from '../../../engine/diary/diary';
import { recovery, wornDown } from '../../../engine/diary/exhaustion-words';
import { amounts, placed, spelt, type Pen, type Said } from '../../../engine/diary/pen';
import { inWeather, withWeather } from '../../../engine/diary/weather-words';
import type { Cause } from '../../../model/party/events';
import { toTenths } from '../../../model/route/leg';
import { CHECKS } from '../state/checks';
import type { CoreTravelEvent } from '../state/messages';
import type { CoreTravelProgress } from '../state/progress';
import { legUnderfoot } from '../state/route';
import { fact, type CoreTravelFact } from './facts';

type Day = readonly CoreTravelFact[];
type Fact<Kind> = Extract<CoreTravelFact, { kind: Kind }>;

const CAUSES: Partial<Record<Cause, string>> = {
  'forced-march': 'the forced march',
  hunger: 'hunger',
  thirst: 'thirst',
};

export const diary: Diary<CoreTravelProgress, CoreTravelEvent, CoreTravelFact> = {
  // The Look-outs roll only when an encounter is coming, and the other dice are the DM's own.
  openChecks: [CHECKS.navigate, CHECKS.march, CHECKS.forage, CHECKS.haul],
  place: ({ journey }) => journey.legs[legUnderfoot(journey)]?.name ?? journey.name,
  fact,
  tell,
  meeting: (what, { party }) =>
    what.startsWith('encounter/day')
      ? `on the way ${party} had an encounter`
      : 'something came to the camp',
  sort: () => null,
  fewest: 4,
};

const milesText = (miles: number): string => counted(toTenths(miles), 'mile');

function tell(told: CoreTravelFact, pen: Pen, day: Day): Said {
  const leads = day.find(({ kind }) => kind === told.kind) === told;
  switch (told.kind) {
    case 'plan':
      if (told.going === 'halt')
        return withWeather(pen, (weather) => `${pen.party} stayed put${weather}`);
      return told.setOut && `${listed(pen.company.map(pen.name))} set out${inWeather(pen)}`;
    case 'missed':
      return null;
    case 'covered':
      return told.hour === 0 ? march(pen, told, day) : extraHours(pen, told, day);
    case 'haul': {
      const hauls = ofKind(day, 'haul').map(({ who, rations }) => ({ who, count: rations }));
      return leads && amounts(pen, hauls, 'foraged', 'ration');
    }
    case 'supper':
      return supper(pen, told);
    case 'rest-lost':
      return 'there was no more rest that night';
    case 'tired': {
      const alike = ofKind(day, 'tired').filter(({ cause }) => cause === told.cause);
      return alike[0] === told && wornDown(pen, CAUSES[told.cause] ?? 'the evening', alike);
    }
    case 'eased': {
      const better = leads && recovery(pen, ofKind(day, 'eased'));
      return better && `by morning ${better}`;
    }
  }
}

function reaching(legs: readonly (string | null)[]): string {
  const last = legs.findLast((leg) => leg !== null);
  return last ? `, reaching ${placed(last)}` : '';
}

function march(pen: Pen, { miles, going, reached }: Fact<'covered'>, day: Day): Said {
  const [[plan], [missed]] = [ofKind(day, 'plan'), ofKind(day, 'missed')];
  const pace = going === 'normal' ? '' : ` at a ${going} pace`;
  const said = (weather: string): string => {
    const far = `${milesText(miles)}${weather}${reaching([reached])}`;
    if (missed) {
      const who = missed.who ? pen.name(missed.who) : pen.party;
      return `${who} lost the way, and the day’s march came to ${far}`;
    }
    if (plan?.heldBack) return `the ground held ${pen.party} to ${far}`;
    return `${pen.party} ${pen.vary('covered', ['covered', 'made', 'travelled'])} ${milesText(miles)}${pace}${weather}${reaching([reached])}`;
  };
  return plan?.setOut ? said('') : withWeather(pen, said);
}

function extraHours(pen: Pen, told: Fact<'covered'>, day: Day): Said {
  const hours = ofKind(day, 'covered').filter(({ hour }) => hour > 0);
  if (hours[0] !== told) return null;
  const miles = milesText(hours.reduce((sum, each) => sum + each.miles, 0));
  const where = reaching(hours.map(({ reached }) => reached));
  return `${pen.party} marched on for ${spelt(hours.length, 'hour')} and another ${miles}${where}`;
}

function supper(pen: Pen, { hungry, last }: Fact<'supper'>): Said {
  const days = Object.values(hungry);
  const running = Math.min(...days);
  const since = running > 1 ? `, for ${spelt(running, 'day')} now` : '';
  return [
    last && 'the last of the rations were eaten',
    days.length > 0 && `${pen.names(Object.keys(hungry))} went without food${since}`,
  ];
}
