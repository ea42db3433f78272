import { listed } from '../../../base/phrases';
import { placed, spelt, type Said, type Pen } from '../../../engine/diary/pen';
import { changingWeather, inWeather, withWeather } from '../../../engine/diary/weather-words';
import type { Travelled } from './facts';

const WENT: Record<string, string> = {
  mounted: 'rode',
  flying: 'flew',
  downstream: 'went downriver',
  upstream: 'worked upriver',
};

/** Days of travel. They may be lost days, so no wording claims that they brought the end nearer. */
export function travel(pen: Pen, days: readonly Travelled[]): Said {
  const { party, vary } = pen;
  const [{ setOut, reached, way, guide }] = days as [Travelled];
  const went = WENT[way ?? ''] ?? 'travelled';
  const led =
    guide && pen.company.length > 1 ? `${pen.name(guide)} led the party on` : `${party} went on`;
  if (setOut) return `${listed(pen.company.map(pen.name))} set out${inWeather(pen)}`;
  const length = spelt(days.length, 'day');
  if (days.length === 1) {
    const moved = reached
      ? `${party} came to ${placed(reached)}`
      : vary('a day', [
          `${party} ${went} all day`,
          led,
          'the journey went on',
          `${party} kept going`,
          `${party} spent another day on the move`,
        ]);
    return withWeather(pen, (weather) => moved + weather);
  }
  const weather = inWeather(pen, days.length);
  return [
    reached
      ? vary('new leg', [
          `${party} came to ${placed(reached)}, and ${went} for ${length}${weather} without incident`,
          `next came ${placed(reached)}, and ${length} of uneventful travel${weather}`,
          `${led} to ${placed(reached)}, where ${length} passed quietly${weather}`,
        ])
      : vary('days', [
          `for ${length} ${party} ${went}${weather}, and nothing got in the way`,
          `${length} of travel went by${weather} with little to tell`,
          `${led} for ${length}${weather} without incident`,
          `the next ${length} passed quietly${weather}`,
          `${length} on the move followed${weather}, each much like the last`,
        ]),
    changingWeather(pen, days.length),
    days.every(({ food }) => food === 'none') &&
      vary('no rations', ['the packs were still empty', 'there were no rations in all that time']),
    days.every(({ food }) => food === 'provided') &&
      'food was provided without touching the rations',
  ];
}

export function restDays(pen: Pen, count: number, eased: string | null): Said {
  const { party, vary } = pen;
  const length = count === 1 ? 'a day' : spelt(count, 'day');
  const weather = inWeather(pen, count);
  const rested = vary('rest', [
    `${party} rested for ${length}${weather}`,
    `${party} stopped for ${length} of rest${weather}`,
    `${party} stayed put for ${length}${weather}`,
  ]);
  return [eased ? `${rested}, and by the end of it ${eased}` : rested, changingWeather(pen, count)];
}

export function meeting(_what: string, { party, vary }: Pen): string {
  return vary('meeting', [
    'then came an encounter',
    `something crossed ${party}’s path`,
    `${party} ran into company`,
  ]);
}
