import type { Trail } from '../../campaign/queries/trail';
import type { State } from '../../engine/state/state';
import { tidyMiles, totalMiles } from '../../model/route/leg';
import type { RecordedJourney } from '../../model/world/past';
import type { Day, Totals } from './index/rows';

// A recorded journey can be changed or struck out, so it is drawn over the rows as they are read.

/** Its miles are shared evenly among its days. */
function dayOf({ number, name, from, to, legs }: RecordedJourney, date: number): Day {
  const daily = totalMiles(legs) / (to - from + 1);
  const [start, end] = [tidyMiles(daily * (date - from)), tidyMiles(daily * (date - from + 1))];
  let passed = 0;
  const travelled = legs.filter(({ miles }) => {
    const begins = passed;
    passed = tidyMiles(passed + miles);
    return begins < end && passed > start;
  });
  const named = travelled.map((leg) => leg.name).filter((each) => each !== name);
  const road = { journey: number, name, legs: named, moved: true };
  return { date, road, miles: tidyMiles(end - start) };
}

/** The rows from `first` to `last`. A day that has a road keeps it, and is marked with the other. */
export function withRecorded(
  days: readonly Day[],
  journeys: readonly RecordedJourney[],
  first: number,
  last: number,
): Day[] {
  const rows = new Map(days.map((day) => [day.date, day]));
  for (const journey of journeys) {
    for (let date = Math.max(first, journey.from); date <= Math.min(last, journey.to); date++) {
      const { number, name, to } = journey;
      const day = { date, ...rows.get(date) };
      if (day.road) day.alsoOn = [...(day.alsoOn ?? []), name];
      else Object.assign(day, dayOf(journey, date), { downtime: undefined });
      if (date === to)
        day.endings = [...(day.endings ?? []), { journey: number, name, how: 'arrived' }];
      rows.set(date, day);
    }
  }
  return [...rows.values()].sort((a, b) => a.date - b.date);
}

export function totalsWith(totals: Totals, journeys: readonly RecordedJourney[]): Totals {
  return journeys.reduce(
    (sum, { from, to, legs }) => ({
      ...sum,
      miles: tidyMiles(sum.miles + totalMiles(legs)),
      // A teleport is no day on the road.
      days: sum.days + (legs.length > 0 || from < to ? to - from + 1 : 0),
      first: Math.min(sum.first, from),
      last: Math.max(sum.last, to),
    }),
    totals,
  );
}

export function recordedTrail({ number, name, to, legs }: RecordedJourney): Trail[] {
  const behind = legs.flatMap(({ path }) => path ?? []);
  if (behind.length === 0) return [];
  const last = legs.at(-1)?.path;
  const party = last && { map: last.map, point: last.points.at(-1)! };
  return [{ journey: number, name, endedOn: to, arrived: true, behind, party }];
}

/** The number of the journey, played or recorded, that left the party where it is. */
export function lastJourney({ journeys, recorded, freeFrom }: State): number {
  const latest = recorded.toSorted((a, b) => a.to - b.to).at(-1);
  return latest && (journeys === 0 || latest.to >= freeFrom - 1) ? latest.number : journeys;
}
