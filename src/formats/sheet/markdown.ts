import { filledRows, type Grid, type Row } from './grid';

const FRONT_MATTER = /^\s*---[ \t]*\n(?:[^\n]*\n){0,200}?(?:---|\.\.\.)[ \t]*(?:\n|$)/;
const COMMENT = /%%[^%]*%%|<!--[^<>]*-->/g;
const BLOCK_ID = /(?:^| )\^[\w-]+ *$/;
const QUOTE = /^ {0,3}(?:> ?){1,9}/;
const CALLOUT = /^\[![\w-]+\][+-]? *(.*)/;
const DICE_ROLLER = /`dice(?:[+-]|-mod)?: *(\[\[[^[\]`]*\]\]|[^`|\\]*)[^`]*`/g;

const CELL_BORDER = /(?<!\\)\|/;
const PIPE_IN_LINK = /(\[\[[^[\]|\\]*)\|(?=[^[\]|]*\]\])/g;
const EMPHASIS = /(?<![\w\\])([*_`]{1,3}|==)(?=\S)([^*_`=]+)(?<![\s\\])\1(?!\w)/g;
const LINK = /\[([^[\]]*)\]\([^()]*\)/g;
const ESCAPE = /\\([!-/:-@[-`{-~])/g;

const blanked = (text: string): string => text.replace(/[^\n]/g, '');

/**
 * A note's lines without what Obsidian would not show, each still under its number. A callout
 * becomes a section, with its title for a heading.
 */
export function shownLines(text: string): string[] {
  let quoted = false;
  return text
    .replace(FRONT_MATTER, (matter) => (/^[\w -]+:/m.test(matter) ? blanked(matter) : matter))
    .replace(COMMENT, blanked)
    .replace(DICE_ROLLER, (_, dice: string) => dice.trim())
    .split('\n')
    .map((line) => {
      const inside = line.replace(QUOTE, '');
      // `> 18` may be a range, so a quote must open with something that no range does.
      quoted = inside !== line && (quoted || !/^=? ?\d+(?![\d.)-])/.test(inside));
      const [callout, title] = (quoted && CALLOUT.exec(inside)) || [];
      if (callout) return title ? `###### ${title}` : '';
      return (quoted ? inside : line).replace(BLOCK_ID, '');
    });
}

/** What stands under one heading of a note. */
export interface NoteSection {
  heading?: string;
  tables: Grid[];
  /** Every line that is in no table. */
  lines: Row[];
}

/**
 * It goes line by line because a full Markdown parser takes seconds over a long table, and minutes
 * over a run of brackets.
 */
export function sectionsOf(lines: readonly string[]): NoteSection[] {
  let section: NoteSection = { tables: [], lines: [] };
  const sections = [section];
  let caption: string | undefined;
  let rows: Row[] | null = null;
  lines.forEach((line, index) => {
    const number = index + 1;
    if (!line.includes('|')) rows = null;
    else if (!rows && isRule(lines[index + 1] ?? '')) {
      // The heading names a section's first table, and the line above them any others.
      const name = section.tables.length === 0 ? (section.heading ?? caption) : caption;
      section.tables.push({ name: name ?? section.heading, rows: (rows = []) });
      caption = undefined;
    }
    if (rows) {
      if (!isRule(line)) rows.push({ number, cells: cellsOf(line) });
    } else if (/^#{1,6}\s/.test(line)) {
      sections.push((section = { heading: titleOf(line), tables: [], lines: [] }));
      caption = undefined;
    } else if (line.trim() !== '' && !/^\s*([-*_=])\1{2,}\s*$/.test(line)) {
      section.lines.push({ number, cells: [line] });
      caption = titleOf(line);
      // A line in bold, right above a table, is a heading in all but name.
      if (
        /^\*\*[^*]+\*\*:?\s*$/.test(line) &&
        section.tables.length === 0 &&
        namesTable(lines, index)
      )
        section.heading = caption;
    }
  });
  return sections.map(({ heading, tables, lines: rest }) => ({
    heading,
    tables: tables.map((table) => ({ ...table, rows: filledRows(table.rows) })),
    lines: filledRows(rest),
  }));
}

function namesTable(lines: readonly string[], index: number): boolean {
  return lines.slice(index + 2, index + 4).some(isRule);
}

function titleOf(line: string): string {
  return plain(line.replace(/^#+/, '').replace(/\s+/g, ' ').trim()).replace(/:$/, '');
}

function cellsOf(line: string): string[] {
  const inner = line.trim().replace(PIPE_IN_LINK, '$1\\|');
  return inner
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(CELL_BORDER)
    .map(plain);
}

function isRule(line: string): boolean {
  return /^[\s|:-]+$/.test(line) && line.includes('|') && line.includes('-');
}

/** Text without Markdown's emphasis, links and escapes. */
export function plain(text: string): string {
  return text.replace(LINK, '$1').replace(EMPHASIS, '$2').replace(ESCAPE, '$1');
}
