import { capitalised, listed } from '../../base/phrases';
import type { Weather } from '../../model/weather/weather';
import type { Pen } from './pen';

const WORDS: Record<Weather, { noun: string; during: string[]; day: string[] }> = {
  heat: {
    noun: 'fierce heat',
    during: ['in scorching heat', 'in the fierce heat'],
    day: ['the heat was fierce', 'the sun beat down'],
  },
  clear: {
    noun: 'sunshine',
    during: ['under clear skies', 'in fine weather', 'in sunshine'],
    day: ['the day was fine', 'the sky was clear', 'the sun shone'],
  },
  cloudy: {
    noun: 'cloud',
    during: ['under cloud', 'under a grey sky', 'in dull weather'],
    day: ['the day was grey', 'cloud hung overhead', 'it was overcast'],
  },
  fog: {
    noun: 'fog',
    during: ['in fog', 'in the mist'],
    day: ['fog lay on the land', 'the day was foggy'],
  },
  rain: {
    noun: 'light rain',
    during: ['in light rain', 'in drizzle', 'in a thin rain'],
    day: ['a light rain fell', 'it drizzled'],
  },
  downpour: {
    noun: 'heavy rain',
    during: ['in heavy rain', 'in a downpour', 'in pouring rain'],
    day: ['it poured with rain', 'the rain came down hard'],
  },
  storm: {
    noun: 'storm',
    during: ['in a storm', 'in stormy weather'],
    day: ['a storm blew', 'the day was stormy'],
  },
  snow: {
    noun: 'snow',
    during: ['in falling snow', 'in the snow'],
    day: ['snow fell', 'it snowed'],
  },
  blizzard: {
    noun: 'driving snow',
    during: ['in a blizzard', 'in driving snow'],
    day: ['a blizzard raged', 'the snow blew in thick and fast'],
  },
};

/** " in light rain", or nothing unless the weather was all of one kind. */
export function inWeather({ weather, vary }: Pen, days = 1): string {
  const [first] = weather;
  if (!first || weather.length < days || weather.some((each) => each !== first)) return '';
  return ` ${vary(first, WORDS[first].during)}`;
}

/** Puts one day's weather into a sentence: where `say` has room for it, or by turns in front. */
export function withWeather(pen: Pen, say: (weather: string) => string): string {
  const [weather] = pen.weather;
  if (!weather || pen.vary('weather first', ['no', 'yes']) === 'no') return say(inWeather(pen));
  const said = say('');
  const day = weatherOfDay(pen);
  return /[,:]/.test(said) ? `${day}. ${capitalised(said)}` : `${day}, and ${said}`;
}

/** The weather of several days, to end a sentence: " in fog", ", mostly in fog", ", through fog and snow". */
export function overDays(pen: Pen, days: number): string {
  const steady = inWeather(pen, days);
  const count = (kind: Weather): number => pen.weather.filter((each) => each === kind).length;
  const kinds = [...new Set(pen.weather)].sort((a, b) => count(b) - count(a));
  const [usual] = kinds;
  if (steady || !usual) return steady;
  if (2 * count(usual) > days) return `, mostly ${pen.vary(usual, WORDS[usual].during)}`;
  return `, with spells of ${listed(kinds.slice(0, 3).map((kind) => WORDS[kind].noun))}`;
}

/** One day's weather as a sentence of its own, if it was kept. */
export function weatherOfDay({ weather: [kind], vary }: Pen): string | null {
  return kind ? vary(`${kind} day`, WORDS[kind].day) : null;
}
