import { attempt, Refusal } from '../../base/refusal';
import { findHeader, likeliestSheet, type Columns, type Headed } from '../sheet/columns';
import { cellText, type Cell, type Grid } from '../sheet/grid';
import { readLand, readMiles, readTerrain, readWay } from './cells';

const HEADINGS = {
  name: ['leg', 'legs', 'legname', 'name', 'stage', 'route', 'segment'],
  from: ['from', 'start', 'origin'],
  to: ['to', 'destination', 'end', 'stop', 'place', 'location'],
  miles: ['miles', 'distance', 'mi', 'mile', 'distancemiles', 'distanceinmiles', 'dist', 'length'],
  terrain: ['terrain', 'terrainfactor', 'factor'],
  way: ['way', 'wayoftravelling', 'speed', 'milesaday', 'milesperday'],
  land: ['land', 'lands', 'landdc', 'dc'],
  difficult: ['difficult', 'difficultterrain'],
  country: ['country', 'environment', 'biome'],
  water: ['freshwater', 'water'],
  hot: ['hot', 'heat'],
  road: ['road', 'onroad', 'onaroad'],
};

export type RouteField = keyof typeof HEADINGS;

export const ROUTE_FIELDS: Record<RouteField, string> = {
  name: 'Leg',
  from: 'From',
  to: 'To',
  miles: 'Miles',
  terrain: 'Terrain',
  way: 'Way',
  land: 'Land',
  difficult: 'Difficult',
  country: 'Country',
  water: 'Fresh water',
  hot: 'Hot',
  road: 'Road',
};

export function findRoute(grids: readonly Grid[]): Headed<RouteField> | null {
  // A table has From and To too.
  return findHeader(grids, HEADINGS, ({ from, to, ...others }) => {
    const count = Object.keys(others).length + Number((from ?? to) !== undefined);
    return count > 2 || (count === 2 && 'miles' in others);
  });
}

const READERS = { miles: readMiles, terrain: readTerrain, way: readWay, land: readLand };

/** A sheet without the headings, with each column taken for the first thing that all its cells can be. */
export function guessRoute(
  grids: readonly Grid[],
): (Headed<RouteField> & { inWords: boolean }) | null {
  const sheet = likeliestSheet(grids);
  if (!sheet) return null;
  const rows = sheet.grid.rows.filter(
    ({ number, cells }) => number > sheet.header.number && cells.filter(Boolean).length > 1,
  );
  const columns: Columns<RouteField> = {};
  let inWords = false;
  sheet.header.cells.forEach((_, column) => {
    const cells = rows.map((row) => row.cells[column] ?? '').filter((cell) => cell !== '');
    const fits = (read: (cell: Cell, mark: '.') => unknown): boolean =>
      cells.every((cell) => !(attempt(() => read(cell, '.')) instanceof Refusal));
    if (cells.length === 0) return;
    const field = (Object.keys(READERS) as (keyof typeof READERS)[]).find(
      (each) =>
        !(each in columns) && (each === 'miles' || 'miles' in columns) && fits(READERS[each]),
    );
    if (field) columns[field] = column;
    else if (columns.miles === undefined)
      columns[columns.name === undefined ? 'name' : 'to'] ??= column;
    inWords ||= field !== undefined && cells.some((cell) => /\p{L}{2}/u.test(cellText(cell)));
  });
  if (columns.to !== undefined) {
    columns.from = columns.name;
    delete columns.name;
  }
  return { ...sheet, columns, inWords };
}
