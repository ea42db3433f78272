/**
 * A page's file. Each mark holds a digest of what Waylog wrote, so the folder alone says what is
 * Waylog's and whether the reader has changed it. Everything outside the marks is the reader's.
 *
 *   ---
 *   title: Ash
 *   ---
 *   <!-- waylog page CAMPAIGN players character-c1 NAME title=DIGEST -->
 *
 *   <!-- waylog about DIGEST -->
 *   A character of level 3.
 *   <!-- /waylog DIGEST -->
 */
import { isMap, parseDocument } from 'yaml';
import { digest } from '../../log/format/hashes';
import type { VaultPage } from './vault';

const PAGE_MARK = /^<!-- waylog page (\S+) (players|dm) (\S+) (\S+)((?: \w+=\w+)*) -->$/m;
const BLOCK_MARK = /^<!-- waylog ([a-z\d-]+) ([\da-f]{8}) -->$/m;
const PROPERTIES = /^---\n((?:[^]*?\n)??)---(?:\n|$)/;

export const shortDigest = (text: string): string => digest(text).slice(0, 8);

/** Whose page a file is, and the digest of the name that it was given its file's name for. */
export interface PageMark {
  campaign: string;
  audience: string;
  key: string;
  named: string;
}

export function markOf(text: string): PageMark | undefined {
  const [, campaign, audience = '', key = '', named = ''] = PAGE_MARK.exec(text) ?? [];
  return campaign ? { campaign, audience, key, named } : undefined;
}

/** What a page should now hold of Waylog's. A page that is taken out holds nothing. */
export interface PageContents {
  mark: PageMark;
  properties: VaultPage['properties'];
  blocks: { id: string; text: string }[];
}

/** A stretch of the file: the reader's, or a block with its marks. */
interface Stretch {
  text: string;
  block?: { id: string; changed: boolean; opening: string };
}

function stretchesOf(body: string): Stretch[] {
  const stretches: Stretch[] = [];
  let rest = body;
  for (let found; (found = BLOCK_MARK.exec(rest));) {
    const [mark, id = '', sum] = found;
    const start = found.index + mark.length;
    const close = `<!-- /waylog ${sum} -->`;
    const end = rest.indexOf(close, start);
    // With its closing mark gone, nobody can say where the block ends, so all of it stays.
    const inside = rest.slice(start, end < 0 ? undefined : end).trim();
    const until = end < 0 ? start : end + close.length;
    const changed = end < 0 || sumOf(id, inside) !== sum;
    stretches.push(
      { text: rest.slice(0, found.index) },
      { text: rest.slice(found.index, until), block: { id, changed, opening: openingOf(inside) } },
    );
    rest = rest.slice(until);
  }
  return [...stretches, { text: rest }];
}

const sumOf = (id: string, text: string): string => shortDigest(`${id} ${text}`);

const openingOf = (text: string): string =>
  (text.split('\n', 1)[0] ?? '').replace(/^[#> ]+|\[\[(?:[^\]|]*\|)?|\]\]|\\/g, '').slice(0, 60);

function marked({ id, text }: PageContents['blocks'][number]): string {
  const sum = sumOf(id, text.trim());
  return `<!-- waylog ${id} ${sum} -->\n\n${text.trim()}\n\n<!-- /waylog ${sum} -->`;
}

function mergedBlocks(body: string, wanted: PageContents['blocks'], kept: string[]): string {
  const stretches = stretchesOf(body);
  const present = new Set(stretches.map(({ block }) => block?.id));
  const places = new Map(wanted.map(({ id }, index) => [id, index]));
  const fresh = wanted.filter(({ id }) => !present.has(id));
  let text = '';
  let dropped = false;
  for (const { text: was, block } of stretches) {
    const place = block && places.get(block.id);
    // A new block goes just before the next old one, so the reader's words stay under theirs.
    while (place !== undefined && fresh[0] && places.get(fresh[0].id)! < place) {
      text += `${marked(fresh.shift()!)}\n\n`;
    }
    if (block?.changed) kept.push(`the passage that begins “${block.opening}”`);
    if (!block || block.changed) text += dropped ? was.replace(/^\n\n?/, '') : was;
    else if (place !== undefined) text += marked(wanted[place]!);
    dropped = block !== undefined && !block.changed && place === undefined;
  }
  for (const block of fresh) text += `${text.endsWith('\n\n') ? '' : '\n'}${marked(block)}\n`;
  return dropsToEnd(stretches, text);
}

/** Taking out the last block leaves no blank line behind it. */
function dropsToEnd(stretches: readonly Stretch[], text: string): string {
  return stretches.at(-1)?.text === '\n' ? text.replace(/\n\n$/, '\n') : text;
}

const valueSum = (value: unknown): string => shortDigest(JSON.stringify(value));

/** `sums` has the digest of each property as Waylog last wrote it, and is brought up to date. */
function mergedProperties(
  source: string,
  wanted: PageContents['properties'],
  sums: Map<string, string>,
  kept: string[],
): string {
  const yaml = parseDocument(source);
  if (yaml.errors.length > 0 || (yaml.contents && !isMap(yaml.contents))) {
    kept.push('its properties, which cannot be read');
    return source;
  }
  const found: Record<string, unknown> = yaml.toJS({ maxAliasCount: -1 }) ?? {};
  let touched = false;
  for (const name of new Set([...Object.keys(wanted), ...sums.keys()])) {
    const [now, next] = [found, wanted].map((it) => (name in it ? valueSum(it[name]) : undefined));
    if (next === sums.get(name)) continue;
    if (now !== undefined && now !== sums.get(name) && now !== next) {
      kept.push(`the property “${name}”`);
      continue;
    }
    if (next === undefined) sums.delete(name);
    else sums.set(name, next);
    if (now === next) continue;
    if (next === undefined) yaml.delete(name);
    else yaml.set(name, yaml.createNode(wanted[name]));
    touched = true;
  }
  if (!touched) return source;
  const bare = isMap(yaml.contents) && yaml.contents.items.length === 0;
  return bare ? (source.match(/^#.*\n/gm) ?? []).join('') : yaml.toString({ lineWidth: 0 });
}

export interface MergedPage {
  text: string;
  /** Whether nothing is left but the page's mark. */
  bare: boolean;
  /** What the reader had changed, in words. */
  kept: string[];
}

/** The file with Waylog's part of it brought up to date. `before` is empty for a new page. */
export function mergedPage(before: string, { mark, properties, blocks }: PageContents): MergedPage {
  const bom = before.startsWith('\uFEFF') ? '\uFEFF' : '';
  const windows = before.includes('\r\n') && !/(?<!\r)\n/.test(before);
  const file = before.slice(bom.length).replaceAll('\r\n', '\n');
  const [head = '', source = ''] = PROPERTIES.exec(file) ?? [];
  const pairs = PAGE_MARK.exec(file)?.[5]?.split(' ').slice(1) ?? [];
  const sums = new Map(pairs.map((pair) => pair.split('=') as [string, string]));
  const kept: string[] = [];
  const yaml = mergedProperties(source, properties, sums, kept);
  const own = [mark.campaign, mark.audience, mark.key, mark.named];
  const line = `<!-- waylog page ${[...own, ...[...sums].map((it) => it.join('=')).sort()].join(' ')} -->`;
  const marking = file ? file.slice(head.length).replace(PAGE_MARK, line) : `${line}\n`;
  const body = mergedBlocks(marking, blocks, kept);
  const text = `${yaml ? `---\n${yaml}---\n` : ''}${body}`;
  return {
    text: bom + (windows ? text.replaceAll('\n', '\r\n') : text),
    bare: text.trim() === line,
    kept,
  };
}
