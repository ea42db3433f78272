import { filledRows, type Grid, type Row } from './grid';

const CELL_BORDER = /(?<!\\)\|/;
const EMPHASIS = /(?<![\w\\])([*_`]{1,3})(?=\S)([^*_`]+)(?<![\s\\])\1(?!\w)/g;
const LINK = /\[([^[\]]*)\]\([^()]*\)/g;
const ESCAPE = /\\([!-/:-@[-`{-~])/g;

/**
 * Each table in a Markdown text, named after the line above it. It goes line by line because a
 * full Markdown parser takes seconds over a long table, and minutes over a run of brackets.
 */
export function markdownGrids(text: string): Grid[] {
  const grids: Grid[] = [];
  const lines = text.split('\n');
  let title: string | undefined;
  let rows: Row[] | null = null;
  lines.forEach((line, index) => {
    if (!line.includes('|')) {
      rows = null;
      const isHeading = line.startsWith('#');
      if (isHeading || (line.trim() !== '' && !title?.startsWith('#'))) title = line;
      return;
    }
    if (!rows && isRule(lines[index + 1] ?? '')) {
      rows = [];
      grids.push({ name: title && plain(title.replace(/^#+/, '')).trim(), rows });
      title = undefined;
    }
    if (!isRule(line)) rows?.push({ number: index + 1, cells: line.split(CELL_BORDER).map(plain) });
  });
  return grids.map((grid) => ({ ...grid, rows: filledRows(grid.rows) }));
}

function isRule(line: string): boolean {
  return /^[\s|:-]+$/.test(line) && line.includes('|') && line.includes('-');
}

function plain(cell: string): string {
  return cell.replace(LINK, '$1').replace(EMPHASIS, '$2').replace(ESCAPE, '$1');
}
