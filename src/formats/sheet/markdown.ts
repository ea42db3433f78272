import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { toString } from 'mdast-util-to-string';
import { gfm } from 'micromark-extension-gfm';
import { filledRows, type Grid } from './grid';

function isRuleUnderHeadings(line: string): boolean {
  return /^[\s|:-]+$/.test(line) && line.includes('|') && line.includes('-');
}

/** Each table in a Markdown text, named after the heading above it. */
export function markdownGrids(text: string): Grid[] {
  if (!text.split('\n').some(isRuleUnderHeadings)) return [];
  const tree = fromMarkdown(text, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] });

  return tree.children.flatMap((node, index) => {
    if (node.type !== 'table') return [];
    const above = tree.children.slice(0, index);
    const title = above.findLast(({ type }) => type === 'heading') ?? above.at(-1);
    const rows = node.children.map((row) => ({
      number: row.position?.start.line ?? 0,
      cells: row.children.map((cell) => toString(cell)),
    }));
    return { name: title?.type === 'table' ? undefined : toString(title), rows: filledRows(rows) };
  });
}
