import { hexIn } from '../../model/hex/hex';
import { findHeader, headedRows, type Headed } from '../sheet/columns';
import { cellText, type Grid } from '../sheet/grid';

const HEADINGS = {
  hex: ['hex', 'hexnumber', 'hexno', 'hexid', 'hexes', 'coordinates', 'coordinate', 'coords'],
  column: ['column', 'col', 'x'],
  row: ['row', 'y'],
  terrain: ['terrain', 'brush', 'terraintype', 'biome', 'environment'],
  place: [
    'place',
    'name',
    'location',
    'feature',
    'landmark',
    'site',
    'pointofinterest',
    'poi',
    'title',
  ],
  about: ['readaloud', 'about', 'playerdescription', 'forplayers', 'public'],
  note: ['notes', 'note', 'dmnotes', 'gmnotes', 'description', 'details', 'contents', 'secrets'],
  dc: ['dc', 'land', 'landdc'],
  country: ['country'],
  difficult: ['difficult', 'difficultterrain'],
  road: ['road'],
  water: ['freshwater', 'water'],
  hot: ['hot', 'heat'],
  impassable: ['impassable'],
  dayTable: ['daytable', 'encountersbyday', 'table', 'encountertable'],
  nightTable: ['nighttable', 'encountersbynight'],
  lore: ['lore'],
};

export type KeyField = keyof typeof HEADINGS;

export const KEY_FIELDS: Record<KeyField, string> = {
  ...{ hex: 'Hex', column: 'Column', row: 'Row', terrain: 'Terrain', place: 'Place' },
  ...{ about: 'Read aloud', note: 'Notes', dc: 'DC', country: 'Country', difficult: 'Difficult' },
  ...{ road: 'Road', water: 'Fresh water', hot: 'Hot', impassable: 'Impassable' },
  ...{ dayTable: 'Day table', nightTable: 'Night table', lore: 'Lore' },
};

export function findKey(grids: readonly Grid[]): Headed<KeyField> | null {
  return findHeader(grids, HEADINGS, ({ hex, column, row, ...others }) => {
    const numbered = hex !== undefined || (column !== undefined && row !== undefined);
    return numbered && Object.keys(others).length > 0;
  });
}

/** A route that is measured in hexes has such a heading too, but small counts under it. */
export function isKey(grids: readonly Grid[]): boolean {
  const sheet = findKey(grids);
  if (sheet?.columns.hex === undefined) return sheet !== null;
  const rows = headedRows(sheet);
  return rows.length === 0 || rows.some(({ cells }) => hexIn(cellText(cells.hex)));
}
