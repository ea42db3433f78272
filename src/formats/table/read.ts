import { readGrids } from '../sheet/read';
import { looksLikeJson, readJson } from '../source/json';
import type { Source } from '../source/text';
import { cellsDraft } from './cells';
import { finishDraft, type TablePreview } from './draft';
import { foundryDraft } from './foundry';
import { findLayout } from './layout';

/** Reads a Foundry roll table, a sheet or typed lines. A table with no title takes `name`. */
export async function readTable(source: Source, name = 'Encounters'): Promise<TablePreview> {
  if (looksLikeJson(source)) return finishDraft(foundryDraft(readJson(source)), name);

  const grids = await readGrids(source);
  const draft = cellsDraft(findLayout(grids));
  const pages = grids.filter(({ separator, rows }) => separator === undefined && rows.length > 0);
  if (pages.length > 1) draft.notes.push(`Only one of the file’s ${pages.length} tables was read.`);
  return finishDraft(draft, name);
}
