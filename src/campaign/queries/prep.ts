import { agendaOf, isFor, mileOf } from '../../engine/prep/agenda';
import type { Outlook } from '../../engine/rule-set/rule-set';
import { onJourney, type JourneyState, type State } from '../../engine/state/state';
import type { Prepared } from '../../model/prep/prepared';
import { totalMiles } from '../../model/route/leg';
import type { Route } from '../../model/route/route';
import { legStarts, stopsOf } from '../../model/route/stops';
import { pageById } from '../../model/world/directory';
import { outlookOf } from '../pending';

/** A stop, or a prepared event that lies in wait. `at` is in the outlook's unit. */
export interface Waymark {
  kind: 'stop' | 'event';
  name: string;
  at: number;
  /** Set where it is pinned to a day, and so is only expected there. */
  dated?: true;
}

/** The mile at which an event waits on a route, whether pinned there or to one of its stops. */
function waitsAt({ pin }: Prepared, way: Route, reached: readonly string[]): number | undefined {
  if (pin.at !== 'place') return mileOf(pin, way);
  return stopsOf(way.legs).find(({ id, page }) => page === pin.page && !reached.includes(id))?.mile;
}

function onTheRoad(
  state: State,
  way: Route,
  reached: readonly string[] = [],
): [Prepared, number][] {
  return state.prepared.flatMap((event): [Prepared, number][] => {
    const mile = event.over || event.dueOn !== undefined ? undefined : waitsAt(event, way, reached);
    return mile === undefined || mile > totalMiles(way.legs) ? [] : [[event, mile]];
  });
}

function inUnits(mile: number, { legs }: Route, { lengths }: Outlook): number {
  const starts = legStarts(legs);
  const shares = legs.map(({ miles }, leg) => (mile - (starts[leg] ?? 0)) / miles);
  return shares.reduce(
    (sum, share, leg) => sum + Math.max(0, Math.min(1, share)) * (lengths[leg] ?? 0),
    0,
  );
}

/** What lies along a route, in order. `first` is the date of the journey's day 1, and `from` of today. */
export function waymarks(
  state: State,
  way: Route & { stops?: string[] },
  outlook: Outlook,
  { first, from }: { first: number; from: number },
): Waymark[] {
  const { done, arrival, lengths } = outlook;
  const ahead = lengths.reduce((sum, length) => sum + length, -done);
  const { dated, onTheWay } = agendaOf(state);
  const byDay = onTheWay.flatMap((event) =>
    event.pin.at === 'day' && isFor(event.pin, way)
      ? { event, day: first + event.pin.day - 1 }
      : [],
  );
  const marks: Waymark[] = [
    ...stopsOf(way.legs).flatMap(({ page, mile }): Waymark[] => {
      const name = pageById(state, page)?.name;
      return name === undefined ? [] : [{ kind: 'stop', name, at: inUnits(mile, way, outlook) }];
    }),
    ...onTheRoad(state, way, way.stops).map(([{ title }, mile]): Waymark => ({
      kind: 'event',
      name: title,
      at: inUnits(mile, way, outlook),
    })),
    ...[...dated, ...byDay]
      .filter(({ day }) => day >= from && day <= arrival)
      .map(({ event, day }): Waymark => {
        const at = done + (ahead * (day - from)) / (arrival - from + 1);
        return { kind: 'event', name: event.title, at, dated: true };
      }),
  ];
  return marks.sort((a, b) => a.at - b.at);
}

function dayOfMile(state: JourneyState, outlook: Outlook, mile: number): number {
  const { journey, today } = state;
  const { unit, done, left, arrival } = outlook;
  const at = inUnits(mile, journey, outlook);
  if (at <= done) return today;
  if (unit === 'days') return Math.max(today, arrival - Math.floor(done + left - at + 1e-6));
  // It is the day on which a route that ended there would be over.
  const starts = legStarts(journey.legs);
  const legs = journey.legs
    .map((leg, index) => ({ ...leg, miles: Math.min(leg.miles, mile - (starts[index] ?? 0)) }))
    .filter(({ miles }) => miles > 0);
  return outlookOf({ ...state, journey: { ...journey, legs } }).arrival;
}

/** By id: the day on which each prepared event is next to be expected, if nobody fails. */
export function expectedDays(state: State): Map<number, number> {
  const { dated, onTheWay } = agendaOf(state);
  const days = new Map(dated.map(({ event, day }) => [event.id, Math.max(day, state.today)]));
  if (!onJourney(state) || state.prepared.length === 0) return days;
  const { journey, today } = state;
  const outlook = outlookOf(state);
  for (const { id, pin } of onTheWay) {
    if (pin.at !== 'day' || !isFor(pin, journey)) continue;
    const day = today + Math.max(0, pin.day - Math.max(1, journey.day));
    if (day <= outlook.arrival) days.set(id, day);
  }
  if (journey.exploring) return days;
  for (const [{ id }, mile] of onTheRoad(state, journey, journey.stops))
    days.set(id, dayOfMile(state, outlook, mile));
  return days;
}

/** The day on which the party was last at a place, on a journey that was played or recorded. */
export function lastVisit(state: State, page: number): number | undefined {
  if (state.staying === page) return state.today;
  const recorded = state.recorded.flatMap(({ from, to, legs }) =>
    stopsOf(legs)
      .filter((stop) => stop.page === page)
      .map(({ mile }) => from + Math.round(((to - from) * mile) / totalMiles(legs))),
  );
  const days = [...recorded, state.visits?.[page]?.day ?? []].flat();
  return days.length > 0 ? Math.max(...days) : undefined;
}
