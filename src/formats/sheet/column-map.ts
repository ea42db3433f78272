import { cellText, type Row } from './grid';

/** What each column of a block holds, or null for one that is left out. */
export type Fields<Field extends string = string> = (Field | null)[];

/** A block's columns as they were read, for the DM to see and to change. */
export interface ColumnMap {
  block: number;
  name?: string;
  columns: { heading: string; sample: string }[];
  fields: Fields;
  /** The name of each thing that a column can hold. */
  labels: Record<string, string>;
  /** Whether the fields are a guess. */
  unclear: boolean;
}

/** A reader notes its maps here as it goes, so that they are there even if it then refuses. */
export interface ColumnChoices {
  /** What the DM has said, by block. */
  chosen: Record<number, Fields>;
  maps: ColumnMap[];
}

export function noChoices(): ColumnChoices {
  return { chosen: {}, maps: [] };
}

interface Guess<Field extends string> extends Pick<ColumnMap, 'block' | 'name' | 'unclear'> {
  header?: Row;
  body: readonly Row[];
  fields: Fields<Field>;
  labels: Record<Field, string>;
}

/** The DM's word on the columns if there is any, and otherwise the guess. */
export function settleColumns<Field extends string>(
  choices: ColumnChoices,
  { header, body, ...guess }: Guess<Field>,
): { fields: Fields<Field>; unclear: boolean } {
  const chosen = choices.chosen[guess.block];
  const fields = guess.fields.map((field, column) => {
    const said = chosen?.[column];
    if (said === undefined) return field;
    return said !== null && Object.hasOwn(guess.labels, said) ? (said as Field) : null;
  });
  const columns = fields.map((_, column) => ({
    heading: cellText(header?.cells[column]),
    sample: cellText(body.find(({ cells }) => cellText(cells[column]) !== '')?.cells[column]),
  }));
  if (columns.length > 1) choices.maps.push({ ...guess, columns, fields });
  return { fields, unclear: guess.unclear && !chosen };
}

export function widthOf(rows: readonly Row[]): number {
  return Math.max(0, ...rows.map(({ cells }) => cells.findLastIndex((cell) => cell !== '') + 1));
}
