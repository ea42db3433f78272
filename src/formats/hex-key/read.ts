import { copyOf } from '../../base/copy';
import { checked, nameField, textField } from '../../base/fields';
import { refuse } from '../../base/refusal';
import { landSchema, type KeyEntry, type Land } from '../../model/hex/grid';
import { hexIn, hexNumber, type Hex } from '../../model/hex/hex';
import { pageNameField } from '../../model/world/page';
import { readCountry, readLand } from '../route/cells';
import { noChoices } from '../sheet/column-map';
import {
  columnsLeftOut,
  hasOneCell,
  headedRows,
  likeliestSheet,
  readYesOrNo,
  settleSheet,
  type HeadedRow,
  namesTotal,
} from '../sheet/columns';
import { cellText, isBlank, quoted, type Cell } from '../sheet/grid';
import { readGrids } from '../sheet/read';
import { at } from '../source/place';
import type { Source } from '../source/text';
import { findKey, KEY_FIELDS, type KeyField } from './layout';

type Cells = HeadedRow<KeyField>['cells'];
type Warn = (warning: string) => void;

export interface KeyPreview {
  hexes: KeyEntry[];
  warnings: string[];
}

const textIn = (cell: Cell | undefined): string | undefined =>
  isBlank(cell) ? undefined : cellText(cell);

/** Reads a key of hexes from CSV, xlsx, a Markdown table or pasted cells. Rows for one hex are joined. */
export async function readKey(source: Source, choices = noChoices()): Promise<KeyPreview> {
  const grids = await readGrids(source);
  const headed = findKey(grids);
  const found = headed ?? likeliestSheet<KeyField>(grids);
  const sheet = found && settleSheet(found, KEY_FIELDS, choices, !headed);
  if (!sheet || (sheet.columns.hex ?? sheet.columns.column) === undefined)
    refuse('No row has the headings of a key: Hex, and Terrain, Place or Notes.');

  const warnings = columnsLeftOut(sheet.header, sheet.columns);
  const entries = new Map<string, KeyEntry>();
  for (const { number, cells } of headedRows(sheet)) {
    if (namesTotal(cells.hex)) continue;
    if (hasOneCell(cells)) {
      if (!hexIn(cellText(cells.hex)))
        warnings.push(`Row ${number} names no hex, and was left out.`);
      continue;
    }
    const warn: Warn = (warning) => warnings.push(`Row ${number}: ${warning}`);
    const entry = at(`Row ${number}`, () => readEntry(cells, warn));
    const earlier = entries.get(hexNumber(entry.hex));
    if (earlier)
      warnings.push(`Row ${number} is joined to an earlier one for hex ${hexNumber(entry.hex)}.`);
    entries.set(hexNumber(entry.hex), copyOf(earlier ? joined(earlier, entry) : entry));
  }
  if (entries.size === 0)
    refuse(`There are no hexes under the headings in row ${sheet.header.number}.`);
  return { hexes: [...entries.values()], warnings };
}

function readHex({ hex, column, row }: Cells): Hex {
  if (hex instanceof Date) refuse('The spreadsheet has turned Hex into a date. Write it as 0304.');
  // A spreadsheet makes 3.1 of both 03.10 and 3.1.
  const plain = cellText(hex).replace(/^(\d{3,4})[.,]0+$/, '$1');
  if (/^\d+\.\d$/.test(plain))
    refuse(`Hex ${quoted(hex)} can be read in two ways. Write it in four figures, as 0304.`);
  const text = hex === undefined ? `${cellText(column)},${cellText(row)}` : plain;
  return (
    hexIn(text) ??
    refuse(`Hex is ${text ? quoted(text) : 'empty'}. Write its column and row, as 0304.`)
  );
}

function readEntry(cells: Cells, warn: Warn): KeyEntry {
  const hex = readHex(cells);
  const [name, about, note] = [cells.place, cells.about, cells.note].map(textIn);
  // “Jungle.” and “Ｊｕｎｇｌｅ” would each make a brush of their own.
  const terrain = textIn(cells.terrain)?.normalize('NFKC').replace(/\.$/, '');
  // With no place to belong to, what is read aloud is for the DM to read from the note.
  const notes = [name ? undefined : about, note].filter(Boolean).join('\n\n');
  return {
    hex,
    terrain: terrain && checked(nameField, terrain),
    places: name
      ? [{ name: checked(pageNameField, name), about: about && checked(textField, about) }]
      : [],
    note: checked(textField, notes) || undefined,
    land: readOwnLand(cells, warn),
  };
}

function readOwnLand(cells: Cells, warn: Warn): Land {
  const land: Land = {
    dayTable: textIn(cells.dayTable),
    nightTable: textIn(cells.nightTable),
    lore: textIn(cells.lore),
  };
  if (!isBlank(cells.dc)) land.dc = at('DC', () => readLand(cells.dc as Cell, '.'));
  if (!isBlank(cells.country))
    land.country =
      readCountry(cells.country, warn) ??
      refuse(`${quoted(cells.country)} is no country that Waylog knows.`);
  for (const field of ['difficult', 'road', 'water', 'hot', 'impassable'] as const)
    if (!isBlank(cells[field]))
      land[field] = at(KEY_FIELDS[field], () => readYesOrNo(cells[field]));
  return copyOf(checked(landSchema, land));
}

function joined(first: KeyEntry, next: KeyEntry): KeyEntry {
  return {
    hex: first.hex,
    terrain: next.terrain ?? first.terrain,
    places: [...first.places, ...next.places],
    note: [first.note, next.note].filter(Boolean).join('\n\n') || undefined,
    land: { ...first.land, ...next.land },
  };
}
