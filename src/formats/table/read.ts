import { nameKey } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import { cutTo } from '../../base/phrases';
import { attempt, Refusal, refuse } from '../../base/refusal';
import { noChoices, settleColumns, type ColumnChoices } from '../sheet/column-map';
import { readBlocks } from '../sheet/read';
import { looksLikeJson, readJson } from '../source/json';
import type { Source } from '../source/text';
import { findLayouts, requireTable } from './blocks';
import { cellsDrafts } from './cells';
import { diceIn } from './dice';
import { finishDraft, type TablePreview } from './draft';
import { TABLE_FIELDS } from './fields';
import { fiveEToolsGrids } from './five-e-tools';
import { foundryDraft } from './foundry';
import { layoutOf, type Layout } from './layout';

export interface TablesPreview {
  /** At least one, in the source's order, and no two of one name. */
  tables: TablePreview[];
  /** Why each other part of the source that might have been a table was left out. */
  leftOut: string[];
}

/** One part of a source that may be a table. */
interface Block {
  place: string;
  read(): TablePreview[];
}

/** Reads every table of a note, a sheet, typed lines, Foundry or 5etools. One with no title takes `name`. */
export async function readTables(
  source: Source,
  name = 'Encounters',
  choices = noChoices(),
): Promise<TablesPreview> {
  const blocks = await blocksOf(source, name, choices);
  if (blocks.length > LIMITS.tablesInFile)
    refuse(`A file can have at most ${LIMITS.tablesInFile} tables.`);
  const tables: TablePreview[] = [];
  const leftOut: string[] = [];
  for (const { place, read } of blocks) {
    const found = blocks.length === 1 ? read() : attempt(read);
    if (found instanceof Refusal) leftOut.push(`${place} was left out. ${found.message}`);
    else tables.push(...found);
  }
  if (tables.length > 0) return { tables: withOwnNames(tables), leftOut };
  return refuse(
    leftOut[0] ??
      'A table needs ranges such as “1-3 Wolves”, or a list of two or more lines to choose from.',
  );
}

async function blocksOf(source: Source, name: string, choices: ColumnChoices): Promise<Block[]> {
  if (!looksLikeJson(source))
    return gridBlocks(findLayouts(await readBlocks(source)), name, choices);
  const json = readJson(source);
  const grids = fiveEToolsGrids(json);
  if (grids.length > 0) return gridBlocks(grids.map(layoutOf), name, choices);
  return (Array.isArray(json) && json.length > 0 ? json : [json]).map((each, index) => ({
    place: `Table ${index + 1}`,
    read: () => [finishDraft(foundryDraft(each), name)],
  }));
}

function gridBlocks(layouts: readonly Layout[], name: string, choices: ColumnChoices): Block[] {
  const hasOdds = ({ fields, grid }: Layout): boolean =>
    fields.includes('roll') || fields.includes('weight') || diceIn(grid.name ?? '') !== undefined;
  const amongTables = layouts.some(hasOdds);
  return layouts.map((guess, block) => ({
    place: guess.grid.name
      ? `“${guess.grid.name}”`
      : `The part from row ${guess.grid.rows[0]?.number}`,
    read() {
      const unclear = guess.unclear || (!hasOdds(guess) && guess.fields.length > 1);
      const { grid, header, body, fields } = guess;
      const columns = {
        block,
        name: grid.name,
        header,
        body,
        fields,
        unclear,
        labels: TABLE_FIELDS,
      };
      const layout = { ...guess, ...settleColumns(choices, columns) };
      if (amongTables && !hasOdds(layout) && !(block in choices.chosen))
        refuse('It has no dice and no ranges.');
      if (!(block in choices.chosen)) requireTable(layout);
      return cellsDrafts(layout).map((draft) => finishDraft(draft, name));
    },
  }));
}

/** Numbers the second and later tables of one name. */
export function withOwnNames<Found extends TablePreview>(tables: readonly Found[]): Found[] {
  const taken = new Set<string>();
  return tables.map((found) => {
    let { name } = found.table;
    for (let count = 2; taken.has(nameKey(name)); count++)
      name = `${cutTo(found.table.name, LIMITS.nameLength - 6)} ${count}`;
    taken.add(nameKey(name));
    return { ...found, table: { ...found.table, name } };
  });
}
