import { compile } from 'html-to-text';
import { checked, textField } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import type { TableRow } from '../../model/tables/table';
import { linkedName, WIKI_LINK, withoutLinks } from '../source/links';
import { withoutFoundryMarkup, withoutTags } from './markup';

/** Angle brackets alone, as in `<name>`, are the DM's own and stay. */
const MARKUP =
  /<\/?(?:p|br|b|i|u|em|strong|span|div|a|[uo]l|li|h\d|img|table|section)\b[^<>]*>|&#?\w+;/i;
const ONLY_A_LINK = new RegExp(
  `^(?:roll (?:again |once )?on (?:the )?)?${WIKI_LINK.source}(?: table)?\\.?$`,
  'i',
);
const ROLL_ON = /^roll (?:again |once )?on (?:the )?(.+?) table\.?$/i;

const htmlToText = compile({
  wordwrap: false,
  limits: { maxDepth: 50 },
  selectors: [
    { selector: 'a', format: 'inline' },
    ...['img', 'script', 'style'].map((selector) => ({ selector, format: 'skip' })),
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'td', 'th'].map((selector) => ({
      selector,
      format: 'block',
    })),
  ],
});

/**
 * A row's plain text, and the table that it points at: in words, by a link that says it is to a
 * table, or by a `[[link]]` that is all of the row. Within a sentence, that is only text.
 */
export function readRowText(written: string): Pick<TableRow, 'text' | 'table'> {
  checked(textField, written);
  const pointers: string[] = [];
  const unmarked = MARKUP.test(written) ? htmlToText(written).trim() || written : written;
  const linked = withoutFoundryMarkup(withoutTags(unmarked), (table) =>
    pointers.push(table),
  ).trim();
  const text = withoutLinks(linked)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  const target = ONLY_A_LINK.exec(linked)?.[1];
  const table = (pointers[0] ?? (target && linkedName(target)) ?? ROLL_ON.exec(text)?.[1])?.trim();
  return table && table.length <= LIMITS.nameLength ? { text, table } : { text };
}
