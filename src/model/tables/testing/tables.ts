import type { Table } from '../table';

/** A die that shows the given faces in turn. */
export function showing(...faces: number[]) {
  return (sides: number) => {
    const face = faces.shift();
    if (face === undefined || face > sides) throw new Error(`No face is left for a d${sides}`);
    return face;
  };
}

export function tableOf(
  name: string,
  formula: string,
  ...rows: [from: number, to: number, text?: string, table?: string][]
): Table {
  return {
    name,
    formula,
    rows: rows.map(([from, to, text = 'Wolves', table]) => ({
      from,
      to,
      text,
      ...(table && { table }),
    })),
  };
}
