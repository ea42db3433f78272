import { counted, listed } from '../../base/phrases';
import { requireGrid } from '../../engine/explore/grids';
import { onGrid, type HexGrid } from '../../model/hex/grid';
import { hexIn, type Hex } from '../../model/hex/hex';
import { hexesIn } from '../../model/hex/layer';
import type { Guard } from './guard';

const hexes = (count: number): string => counted(count, 'hex', 'hexes');

function filled({ paint, key }: HexGrid): Hex[] {
  const keyed = Object.keys(key).map((number) => hexIn(number) as Hex);
  return [...new Map([...hexesIn(paint), ...keyed].map((hex) => [hex.join(), hex])).values()];
}

export const gridInUse: Guard = ({ before, command }) => {
  if (command.type !== 'RemoveGrid') return undefined;
  const grid = requireGrid(before, command.grid);
  const count = filled(grid).length;
  const lost = [
    count > 0 && `what you put in ${hexes(count)}`,
    grid.treks.length > 0 && 'the party’s trails',
  ].filter((part) => part !== false);
  return lost.length > 0
    ? { text: `With “${grid.name}” go ${listed(lost)}.`, goAhead: 'Remove the grid' }
    : undefined;
};

export const liftedFog: Guard = ({ before, after }) => {
  if (before.grids === after.grids) return undefined;
  const fogged = ({ grids }: typeof before, map: string): boolean =>
    !!grids?.some(({ over }) => over?.map === map);
  const bared = after.maps.find(
    ({ hash, shown }) => shown && fogged(before, hash) && !fogged(after, hash),
  );
  return (
    bared && {
      text: `Without its grid “${bared.name}” has no fog, so the players will see all of it.`,
      goAhead: 'Lift the fog',
    }
  );
};

export const croppedGrid: Guard = ({ before, command }) => {
  if (command.type !== 'SaveGrid' || command.id === undefined) return undefined;
  const grid = requireGrid(before, command.id);
  const cut = filled(grid).filter((hex) => onGrid(grid, hex) && !onGrid(command.frame, hex)).length;
  if (cut === 0) return undefined;
  return {
    text: `That leaves out ${hexes(cut)} that you have filled in, until the grid is made larger again.`,
    goAhead: 'Change the grid',
  };
};

export const brushInUse: Guard = ({ before, command }) => {
  if (command.type !== 'RemoveBrush') return undefined;
  const { paint, brushes } = requireGrid(before, command.grid);
  const count = hexesIn(paint, command.id).length;
  if (count === 0) return undefined;
  return {
    text: `It is painted on ${hexes(count)}, which will go back to “${brushes[0]?.name}”.`,
    goAhead: 'Remove the brush',
  };
};
