import { copyOf, withAt } from '../../base/copy';
import { believedHex, trueHex, type Exploration } from '../../model/hex/exploration';
import { legOfHex, type HexGrid, type Trek } from '../../model/hex/grid';
import { hexNumber, sameHex, type Hex } from '../../model/hex/hex';
import { asRuns, withoutValue, withRuns } from '../../model/hex/layer';
import type { ExploreEvent, GridEvent } from '../../model/hex/messages';
import type { State } from '../state/state';
import { requireGrid } from './grids';

function changeGrid(state: State, id: number, how: (grid: HexGrid) => Partial<HexGrid>): void {
  state.grids = state.grids?.map((grid) => (grid.id === id ? { ...grid, ...how(grid) } : grid));
}

/** Today's hexes are the journey's legs, so that every rule reads a hex as it reads a leg. */
function layLegs(state: State): void {
  const { journey } = state;
  if (!journey?.exploring) return;
  const grid = requireGrid(state, journey.exploring.grid);
  journey.legs = journey.exploring.today.map((hex) => copyOf(legOfHex(grid, hex)));
}

export function evolveGrid(state: State, event: GridEvent): void {
  switch (event.type) {
    case 'GridSaved': {
      const { grids = [], lastGrid = 0 } = state;
      const index = grids.findIndex(({ id }) => id === event.id);
      const brushes = copyOf(event.brushes ?? []).map((brush, id) => ({ ...brush, id }));
      const blank = {
        id: event.id,
        brushes,
        paint: [],
        key: {},
        mapped: [],
        revealed: [],
        treks: [],
      };
      const saved: HexGrid = { ...(grids[index] ?? blank), ...copyOf(event.frame) };
      if (!event.frame.over) delete saved.over;
      state.grids = withAt(grids, index, saved);
      state.lastGrid = Math.max(lastGrid, event.id);
      break;
    }
    case 'GridRemoved':
      state.grids = state.grids?.filter(({ id }) => id !== event.grid);
      break;
    case 'BrushSaved':
      changeGrid(state, event.grid, ({ brushes }) => ({
        brushes: withAt(
          brushes,
          brushes.findIndex(({ id }) => id === event.id),
          copyOf({ ...event.brush, id: event.id }),
        ),
      }));
      break;
    case 'BrushRemoved':
      changeGrid(state, event.grid, ({ brushes, paint }) => ({
        brushes: brushes.filter(({ id }) => id !== event.id),
        paint: withoutValue(paint, event.id),
      }));
      break;
    case 'HexesPainted':
      changeGrid(state, event.grid, ({ paint }) => ({
        paint: withRuns(paint, event.runs, event.brush),
      }));
      break;
    case 'HexesRevealed':
      changeGrid(state, event.grid, ({ revealed }) => ({
        revealed: withRuns(revealed, event.runs, Number(event.shown)),
      }));
      break;
    case 'HexesKeyed':
      changeGrid(state, event.grid, (grid) => {
        const key = { ...grid.key };
        for (const { hex, keyed } of event.entries) {
          if (Object.keys(keyed).length > 0) key[hexNumber(hex)] = copyOf(keyed);
          else delete key[hexNumber(hex)];
        }
        return { key };
      });
  }
  layLegs(state);
}

export function newExploration(
  journey: number,
  start: { grid: number; hex: Hex; believed: Hex; heading: number },
): Exploration {
  const { grid, hex, believed, heading } = copyOf(start);
  const trek = { journey, trail: [hex], reckoned: [believed], finds: [] };
  return { ...trek, grid, heading, into: 0, today: [hex], leg: 0, pauses: {} };
}

/** A field that is set to undefined goes, as it would in a snapshot. */
function change({ journey }: State, fields: Partial<Exploration>): void {
  if (!journey?.exploring) return;
  const changed = { ...journey.exploring, ...fields };
  for (const name of Object.keys(fields) as (keyof Exploration)[])
    if (changed[name] === undefined) delete changed[name];
  journey.exploring = changed;
}

function step(
  state: State,
  { trail, reckoned, today }: Exploration,
  hex: Hex,
  believed: Hex,
): void {
  const again = today.findIndex((each) => sameHex(each, hex));
  change(state, {
    trail: [...trail, copyOf(hex)],
    reckoned: [...reckoned, copyOf(believed)],
    today: again < 0 ? [...today, copyOf(hex)] : today,
    leg: again < 0 ? today.length : again,
  });
  layLegs(state);
}

export function evolveExploration(state: State, event: ExploreEvent): void {
  const exploring = state.journey?.exploring;
  if (!exploring) throw new Error(`${event.type} needs an exploration under way.`);
  const { pause, pauses, trail, finds, goal } = exploring;
  switch (event.type) {
    case 'CourseSet':
      return change(state, { heading: event.heading, goal: copyOf(event.goal) });
    case 'PartyVeered':
      return change(state, { veer: event.by });
    case 'BearingsFound':
      // An earlier exploration may have ended with the party still lost.
      if (!sameHex(trail[0], exploring.reckoned[0]))
        changeGrid(state, exploring.grid, ({ treks }) => ({
          treks: treks.map((trek) => ({ ...trek, reckoned: trek.trail })),
        }));
      return change(state, { reckoned: trail, veer: undefined });
    case 'CountChanged':
      return change(state, { into: event.into });
    case 'HexEntered':
      step(state, exploring, event.hex, event.believed);
      return change(state, { into: event.into, heading: event.heading, veer: undefined });
    case 'PartyMoved':
      if (!sameHex(event.hex, trueHex(exploring)))
        step(state, exploring, event.hex, believedHex(exploring));
      return change(state, { into: event.into });
    case 'PartyPaused': {
      const { key, why, places, barrier } = event;
      const here = hexNumber(trueHex(exploring));
      return change(state, {
        pause: copyOf({ key, why, places, barrier }),
        pauses: { ...pauses, [here]: (pauses[here] ?? 0) + 1 },
        goal: why === 'goal' ? undefined : goal,
        ...(why === 'barred' && { veer: undefined }),
      });
    }
    case 'HexSearched':
      return change(state, { pause: pause && { ...pause, searched: true } });
    case 'PlaceFound':
      return change(state, {
        pause: pause && { ...pause, places: pause.places.filter((page) => page !== event.page) },
        finds: [
          ...finds.filter(({ page }) => page !== event.page),
          { page: event.page, step: trail.length - 1 },
        ],
      });
    case 'PauseEnded':
      return change(state, { pause: undefined, resting: event.halt || undefined });
    case 'HexMapped':
      return changeGrid(state, exploring.grid, ({ mapped }) => ({
        mapped: withRuns(mapped, asRuns([event.hex]), 1),
      }));
    case 'PartySettled':
      state.staying = event.page;
      return;
    case 'MilesForgone':
      return;
  }
}

export function beginExploredDay(state: State): void {
  const exploring = state.journey?.exploring;
  if (!exploring) return;
  change(state, { today: [trueHex(exploring)], leg: 0, resting: undefined });
  layLegs(state);
}

/** Leaves the trail of an exploration that is ending on its grid. */
export function keepTrek(state: State): void {
  if (!state.journey?.exploring) return;
  const { grid, journey, trail, reckoned, finds } = state.journey.exploring;
  const trek: Trek = copyOf({ journey, trail, reckoned, finds });
  changeGrid(state, grid, ({ treks }) => ({ treks: [...treks, trek] }));
}
