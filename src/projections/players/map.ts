import type { Trail } from '../../campaign/queries/trail';
import { onJourney, type JourneyState, type State } from '../../engine/state/state';
import { cutAt, type Path, type Point } from '../../model/map/line';
import type { WorldMap } from '../../model/map/map';
import { legStarts, stopsOf } from '../../model/route/stops';
import { pageById } from '../../model/world/directory';
import { legsBehind } from '../route/routes';
import { drawnUnderFog, fogCut, gridForPlayers, type DrawnOnMap } from './fog';

/** One map as the players may see it. Points are in the map's own pixels. */
export interface PublicMap {
  width: number;
  height: number;
  /** Names the picture, and changes whenever that must be made anew. Null if they get none. */
  picture: string | null;
  /** Set where the picture is only what the party has uncovered. */
  fog?: true;
  /** This journey's trail, and those of the journeys that arrived. */
  trail: Point[][];
  earlier: Point[][];
  /** The last point that the party is sure of. */
  party: Point | null;
  places: { name: string; at: Point }[];
}

/** Whole legs, and the present one as far as the last place reached: more would tell of wrong turns. */
function knownWay(state: JourneyState): Path[] {
  const { legs, stops } = state.journey;
  const whole = legsBehind(state);
  const reached = stopsOf(legs).findLast(({ id }) => stops?.includes(id))?.mile ?? 0;
  const starts = legStarts(legs);
  return legs.flatMap(({ path, miles }, index) => {
    const share = index < whole ? 1 : Math.max(0, (reached - (starts[index] ?? 0)) / miles);
    return path && (share > 0 || index === whole)
      ? { map: path.map, points: cutAt(path.points, share)[0] }
      : [];
  });
}

/** The map that the party is on, if it is on any. `trails` are those of the journeys that have ended. */
export function publicMap(state: State, trails: readonly Trail[]): PublicMap | undefined {
  const routes = mapOfRoutes(state, trails);
  const grid = gridForPlayers(state, routes?.map.hash);
  const cut = grid && fogCut(state, grid);
  if (cut) {
    const drawn = drawnUnderFog(
      state,
      cut,
      routes?.map.hash === grid.over?.map ? routes?.drawn : undefined,
    );
    return {
      width: cut.width,
      height: cut.height,
      picture: cut.id,
      fog: true,
      ...withoutPages(drawn),
    };
  }
  if (!routes) return undefined;
  const { width, height, shown, hash } = routes.map;
  // A map with a grid on it is under fog, however little of it is uncovered.
  return { width, height, picture: shown && !grid ? hash : null, ...withoutPages(routes.drawn) };
}

function withoutPages({
  places,
  ...lines
}: DrawnOnMap): Omit<PublicMap, 'width' | 'height' | 'picture'> {
  return { ...lines, places: places.map(({ name, at }) => ({ name, at })) };
}

function mapOfRoutes(
  state: State,
  trails: readonly Trail[],
): { map: WorldMap; drawn: DrawnOnMap } | undefined {
  if (state.maps.length === 0) return undefined;
  const way = onJourney(state) ? knownWay(state) : [];
  // One that was given up ends where the party truly was.
  const arrived = trails.filter((each) => each.arrived && each.journey !== state.journey?.number);
  const past = arrived.flatMap(({ behind }) => behind);
  const staying = pageById(state, state.staying)?.spot;
  const last = state.journey ? way.at(-1) : past.at(-1);
  const hash = (staying ?? last ?? past.at(-1))?.map;
  const map =
    state.maps.find((each) => each.hash === hash) ?? state.maps.findLast(({ shown }) => shown);
  if (!map) return undefined;
  const on = (paths: readonly Path[]): Point[][] =>
    paths.filter((path) => path.map === map.hash && path.points.length > 1).map((it) => it.points);
  const lost = !state.journey && trails.at(-1)?.arrived === false;
  const party = staying?.point ?? (lost ? undefined : last?.points.at(-1));
  const drawn = {
    trail: on(way),
    earlier: on(past),
    party: (map.hash === hash && party) || null,
    places: state.pages.flatMap(({ id, name, spot }) =>
      spot?.map === map.hash && state.visits?.[id] ? { page: id, name, at: spot.point } : [],
    ),
  };
  return { map, drawn };
}
