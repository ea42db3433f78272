import { z } from 'zod';
import { refuse } from '../../base/refusal';
import { at } from '../source/place';
import { refuseLongTable, type TableDraft, type DraftRow } from './draft';
import { readRowText } from './row-text';

const words = z.string().nullish();

const rollTableSchema = z.object({ name: words, formula: words, results: z.array(z.unknown()) });

const resultSchema = z.object({
  range: z.tuple([z.coerce.number(), z.coerce.number()]),
  text: words,
  name: words,
  description: words,
  // What a row points at: these three are from before version 10, up to 12, and from 13.
  collection: words,
  documentCollection: words,
  documentUuid: words,
  type: z.unknown().optional(),
});

export function isFoundryTable(json: unknown): boolean {
  return rollTableSchema.safeParse(json).success;
}

export function foundryDraft(json: unknown): TableDraft {
  const { data } = rollTableSchema.safeParse(json);
  if (!data)
    refuse('This JSON file is not a Foundry roll table, which has “results”, nor a 5etools one.');
  refuseLongTable(data.results);
  const rows = data.results.map((result, index) =>
    at(`Row ${index + 1}`, () => readResult(result, index + 1)),
  );
  const isBlank = (row: DraftRow): boolean => row.text === '';
  return {
    name: data.name ?? undefined,
    formula: data.formula?.trim(),
    rows: rows.filter((row) => !isBlank(row)).sort((a, b) => a.from - b.from),
    notes: rows.filter(isBlank).map(({ number }) => `Row ${number} has no text, and was left out.`),
  };
}

function readResult(json: unknown, number: number): DraftRow {
  const { data: result } = resultSchema.safeParse(json);
  if (!result) refuse('A row needs its text and a range of two numbers.');
  const [from, to] = result.range;
  const title = readRowText(result.name || result.text || '');
  const detail = readRowText(result.description ?? '');

  const target = result.documentUuid || result.documentCollection || result.collection || '';
  const isText = result.type === 0 || result.type === 'text';
  const table =
    !isText && /\bRollTable\b/.test(target) ? title.text : (title.table ?? detail.table);
  const text = [...new Set([title.text, detail.text])].filter(Boolean).join(': ');
  return { number, from, to, text, ...(table && { table }) };
}
