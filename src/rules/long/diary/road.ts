import { crossing } from '../../../engine/diary/country-words';
import { placed, spelt, type Said, type Pen } from '../../../engine/diary/pen';
import { overDays, weatherOfDay } from '../../../engine/diary/weather-words';
import type { Travelled } from './facts';

const WENT: Record<string, string> = {
  mounted: 'rode',
  flying: 'flew',
  downstream: 'went downriver',
  upstream: 'worked upriver',
};

const FOOD = { none: ', and the packs were empty', provided: ', and food was provided', packs: '' };

/**
 * Days of travel, in one sentence. They may be lost days, so no wording claims that they brought the
 * end nearer. On a day with a `hardship` to tell, the travelling goes without saying.
 */
export function travel(pen: Pen, days: readonly Travelled[], hardship: boolean): Said {
  const { party, vary } = pen;
  const [{ setOut, reached, way, guide, food }] = days as [Travelled];
  const weather = overDays(pen, days.length);
  const came = reached && `${party} came to ${placed(reached)}`;
  if (days.length === 1 && came) return came + weather;
  if (hardship && !setOut) return weatherOfDay(pen);
  const verb = WENT[way ?? ''] ?? 'travelled';
  const length = days.length === 1 ? 'a day' : spelt(days.length, 'day');
  const fed = days.length > 1 && days.every((each) => each.food === food) ? FOOD[food] : '';
  const how = `${crossing(days)} for ${length}${weather}${fed}`;
  if (came) return `${came} and ${verb}${how}`;
  const went = `${party} ${verb}${how}`;
  // A lone day often follows the sentence that names the Guide.
  if (!guide || pen.company.length === 1 || days.length === 1) return went;
  return vary('days', [`${pen.name(guide)} led the party${how}`, went]);
}

export function restDays(pen: Pen, count: number, eased: string | null): string {
  const length = count === 1 ? 'a day' : spelt(count, 'day');
  const rested = `${pen.party} rested for ${length}${overDays(pen, count)}`;
  return eased ? `${rested}, and by the end of it ${eased}` : rested;
}

export function meeting(_what: string, { party, vary }: Pen): string {
  return vary('meeting', [
    'then came an encounter',
    `something crossed ${party}’s path`,
    `${party} ran into company`,
  ]);
}
