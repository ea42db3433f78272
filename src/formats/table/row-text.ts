import { compile } from 'html-to-text';
import { checked, textField } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import { diceFault } from '../../model/dice/expression';
import type { TableRow } from '../../model/tables/table';

/** Angle brackets alone, as in `<name>`, are the DM's own and stay. */
const MARKUP =
  /<\/?(?:p|br|b|i|u|em|strong|span|div|a|[uo]l|li|h\d|img|table|section)\b[^<>]*>|&#?\w+;/i;
const INLINE_ROLL = /\[\[(?:\/[a-z]+ )?([^[\]#]+)(?:#[^[\]]*)?\]\](?:\{[^{}]*\})?/gi;
const DOCUMENT_LINK = /@(\w+)\[([^[\]]*)\](?:\{([^{}]*)\})?/g;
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

/** A row's plain text, and the table that it points at by `[[Name]]`, a Foundry link or in words. */
export function readRowText(written: string): Pick<TableRow, 'text' | 'table'> {
  checked(textField, written);
  const pointers: string[] = [];
  const text = (MARKUP.test(written) ? htmlToText(written).trim() || written : written)
    .replace(DOCUMENT_LINK, (_, kind: string, target: string, label: string = target) => {
      if (/\bRollTable\b/.test(`${kind}.${target}`)) pointers.push(label);
      return label;
    })
    .replace(INLINE_ROLL, (whole, inner: string) => {
      if (diceFault(inner) !== null && /^\[\[[^/\d]/.test(whole)) pointers.push(inner);
      return inner.trim();
    })
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  const table = (pointers[0] ?? ROLL_ON.exec(text)?.[1])?.trim();
  return table && table.length <= LIMITS.nameLength ? { text, table } : { text };
}
