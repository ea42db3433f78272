import { tidyMiles, type Leg } from './leg';

/** A place on a route. */
export interface RouteStop {
  /** Tells it from the route's other stops, whatever their miles become. */
  id: string;
  page: number;
  /** From the start of the route. */
  mile: number;
}

/** The mile at which each leg begins, and then the route's last. */
export function legStarts(legs: readonly Pick<Leg, 'miles'>[]): number[] {
  let mile = 0;
  return [0, ...legs.map(({ miles }) => (mile = tidyMiles(mile + miles)))];
}

/** In the order in which they come. A place where two legs meet is one stop, if both name it. */
export function stopsOf(legs: readonly Leg[]): RouteStop[] {
  const starts = legStarts(legs);
  return legs
    .flatMap(({ stops = [], miles }, leg) =>
      stops.map(({ page, mile = miles }, index) => ({
        id: `${leg}/${page}/${stops.slice(0, index).filter((each) => each.page === page).length}`,
        page,
        mile: tidyMiles((starts[leg] ?? 0) + Math.min(mile, miles)),
      })),
    )
    .sort((a, b) => a.mile - b.mile)
    .filter(({ page, mile }, at, all) => all[at - 1]?.page !== page || all[at - 1]?.mile !== mile);
}

/** A leg's stops, as they come on the way back. */
export function stopsReversed({ stops, miles }: Leg): Leg['stops'] {
  return stops
    ?.map(({ page, mile = miles }) =>
      mile === 0 ? { page } : { page, mile: tidyMiles(Math.max(0, miles - mile)) },
    )
    .reverse();
}
