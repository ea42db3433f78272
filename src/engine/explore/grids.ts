import { findNamed } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import type { Of } from '../../base/message';
import { refuse } from '../../base/refusal';
import { USUAL_BRUSHES } from '../../model/hex/brushes';
import { trueHex } from '../../model/hex/exploration';
import { onGrid, type Brush, type HexGrid, freeBrushId } from '../../model/hex/grid';
import { hexNumber, type Hex } from '../../model/hex/hex';
import type { HexRun } from '../../model/hex/layer';
import type { GridCommand } from '../../model/hex/messages';
import { pageById } from '../../model/world/directory';
import type { Play } from '../state/play';
import type { State } from '../state/state';

export function requireGrid({ grids }: Pick<State, 'grids'>, id: number): HexGrid {
  return grids?.find((grid) => grid.id === id) ?? refuse('There is no such grid.');
}

export function requireOnGrid(grid: HexGrid, hex: Hex, field = 'hex'): void {
  if (onGrid(grid, hex)) return;
  const { first, columns, rows } = grid;
  const [from, to] = [
    hexNumber([first, first]),
    hexNumber([first + columns - 1, first + rows - 1]),
  ];
  refuse(`There is no hex ${hexNumber(hex)}. This grid runs from ${from} to ${to}.`, field);
}

export function handleGrid(play: Play, command: GridCommand): void {
  if (command.type === 'SaveGrid') return saveGrid(play, command);
  const { state } = play;
  const grid = requireGrid(state, command.grid);
  switch (command.type) {
    case 'RemoveGrid':
      if (state.journey?.exploring?.grid === grid.id) refuse('End the exploration first.');
      return play.emit({ ...command, type: 'GridRemoved', name: grid.name });
    case 'SaveBrush':
      return play.emit({ ...command, type: 'BrushSaved', id: brushId(grid, command) });
    case 'RemoveBrush': {
      const { id, name } = requireBrush(grid, command.id);
      if (id === 0) refuse(`${name} is the grid’s default. It can be changed, but not removed.`);
      return play.emit({ ...command, type: 'BrushRemoved', name });
    }
    case 'PaintHexes':
      requireRuns(grid, command.runs);
      return play.emit({
        ...command,
        type: 'HexesPainted',
        name: requireBrush(grid, command.brush).name,
      });
    case 'RevealHexes':
      requireRuns(grid, command.runs);
      return play.emit({ ...command, type: 'HexesRevealed' });
    case 'KeyHexes':
      for (const { hex, keyed } of command.entries) {
        requireOnGrid(grid, hex);
        if (keyed.places?.some((id) => pageById(state, id)?.kind !== 'place'))
          refuse('There is no such place.', 'places');
      }
      play.emit({ ...command, type: 'HexesKeyed' });
      if (Object.keys(requireGrid(state, grid.id).key).length > LIMITS.keyedHexes)
        refuse(`A key can have at most ${LIMITS.keyedHexes} hexes.`);
  }
}

function saveGrid(play: Play, { id, frame, brushes }: Of<GridCommand, 'SaveGrid'>): void {
  const { grids = [], lastGrid = 0, journey } = play.state;
  const others = grids.filter((grid) => grid.id !== id);
  const twin = findNamed(others, frame.name);
  if (twin) refuse(`There is already a grid called ${twin.name}.`, 'frame.name');
  if (frame.over && others.some(({ over }) => over?.map === frame.over?.map))
    refuse('That map has a grid already.');
  if (others.length >= LIMITS.grids) refuse(`A campaign can have at most ${LIMITS.grids} grids.`);
  if (id === undefined)
    return play.emit({
      type: 'GridSaved',
      id: lastGrid + 1,
      frame,
      brushes: brushes ?? USUAL_BRUSHES,
    });
  requireGrid(play.state, id);
  const party = journey?.exploring?.grid === id && trueHex(journey.exploring);
  if (party && !onGrid(frame, party))
    refuse(`The party is in hex ${hexNumber(party)}, which that would leave out.`, 'frame.columns');
  play.emit({ type: 'GridSaved', id, frame });
}

function requireBrush({ brushes }: HexGrid, id: number): Brush {
  return brushes.find((brush) => brush.id === id) ?? refuse('There is no such brush.');
}

function brushId(grid: HexGrid, { id, brush }: Of<GridCommand, 'SaveBrush'>): number {
  const others = grid.brushes.filter((each) => each.id !== id);
  const twin = findNamed(others, brush.name);
  if (twin) refuse(`There is already a brush called ${twin.name}.`, 'brush.name');
  if (id !== undefined) return requireBrush(grid, id).id;
  if (others.length >= LIMITS.brushes) refuse(`A grid can have at most ${LIMITS.brushes} brushes.`);
  return freeBrushId(others);
}

function requireRuns(grid: HexGrid, runs: readonly HexRun[]): void {
  for (const [row, from, to] of runs) {
    if (to < from) refuse('A run of hexes goes from left to right.');
    requireOnGrid(grid, [from, row]);
    requireOnGrid(grid, [to, row]);
  }
}
