import { inSlices, type Work } from '../../base/work';
import type { Entry } from '../../campaign/entry';
import { evolve } from '../../campaign/evolve';
import { outlookOf } from '../../campaign/pending';
import { courseOf } from '../../campaign/queries/trail';
import { ruleSet } from '../../campaign/registry';
import type { Audience } from '../../engine/diary/diary';
import {
  initialState,
  onJourney,
  workingCopy,
  type JourneyState,
  type State,
} from '../../engine/state/state';
import { pointAlong, pointsOn, type Path, type Point } from '../../model/map/line';
import type { WorldMap } from '../../model/map/map';
import type { Leg } from '../../model/route/leg';
import { trekSketch, treksOn, type TrekSketch } from './treks';

/** What the audience may see of one journey on one map. */
export interface RouteSketch {
  journey: number;
  behind: Point[][];
  labels: { name: string; at: Point }[];
  milesPerPixel: number | null;
  /** For the DM only. The players' journal never holds a map, which may have anything on it. */
  ahead: Point[][];
  map?: WorldMap;
  /** These two are an exploration's. */
  hexes?: TrekSketch['hexes'];
  believed?: Point[][];
}

interface Travelled {
  legs: readonly Leg[];
  behind: readonly Path[];
  ahead: readonly Path[];
}

const whole = (legs: readonly Leg[]): Travelled => ({
  legs,
  behind: legs.flatMap(({ path }) => path ?? []),
  ahead: [],
});

/** How far along a leg they are would tell the players of wrong turns, so they get only whole legs. */
export function legsBehind(state: JourneyState): number {
  const { legs, rules } = state.journey;
  const place = ruleSet(rules).diary.place(state);
  const reached = legs.slice(0, outlookOf(state).leg + 1).findLastIndex((it) => it.name === place);
  return Math.max(0, reached);
}

function travelled(state: JourneyState, arrived: boolean, audience: Audience): Travelled {
  const { legs } = state.journey;
  if (arrived) return whole(legs);
  if (audience === 'dm') return { legs, ...courseOf(state) };
  return whole(legs.slice(0, legsBehind(state)));
}

function sketchesOf(
  journey: number,
  { legs, behind, ahead }: Travelled,
  maps: readonly WorldMap[],
  audience: Audience,
): RouteSketch[] {
  return [...new Set([...behind, ...ahead].map(({ map }) => map))].map((hash) => {
    const map = maps.find((each) => each.hash === hash);
    const on = (paths: readonly Path[]): Point[][] =>
      paths.filter((path) => path.map === hash).map(({ points }) => points);
    return {
      journey,
      behind: on(behind),
      ahead: on(ahead),
      labels: legs.flatMap((leg) => {
        const points = pointsOn(hash, leg);
        return points.length > 0 ? { name: leg.name, at: pointAlong(points, 0.5) } : [];
      }),
      milesPerPixel: map?.milesPerPixel ?? null,
      ...(audience === 'dm' && { map }),
    };
  });
}

/** The campaign as it ends up, and a sketch for each map that each journey was drawn on. */
export function* routesOf(
  seed: string,
  entries: readonly Entry[],
  audience: Audience,
): Work<{ state: State; sketches: RouteSketch[] }> {
  const state = workingCopy(initialState(seed));
  const journeys = new Map<number, Travelled>();
  const note = (arrived: boolean): void => {
    if (onJourney(state)) journeys.set(state.journey.number, travelled(state, arrived, audience));
  };
  yield* inSlices(entries, ({ events }) => {
    for (const event of events) {
      if (event.type === 'JourneyEnded') note(event.how === 'arrived');
      evolve(state, event);
    }
  });
  note(false);
  for (const { number, legs } of state.recorded) journeys.set(number, whole(legs));
  const sketches = [...journeys].flatMap(([number, way]) =>
    sketchesOf(number, way, state.maps, audience),
  );
  for (const grid of state.grids ?? []) {
    const map =
      audience === 'dm' ? state.maps.find(({ hash }) => hash === grid.over?.map) : undefined;
    for (const trek of treksOn(state, grid))
      sketches.push({
        journey: trek.journey,
        ahead: [],
        ...(map && { map }),
        ...trekSketch(state, grid, trek, audience),
      });
  }
  return { state, sketches };
}
