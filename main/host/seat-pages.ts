import { readFileSync } from 'node:fs';
import { join } from 'node:path';

type Manifest = Record<
  string,
  { file: string } & Partial<Record<'imports' | 'css' | 'assets', string[]>>
>;

const PAGE = 'seat.html';

/** The phone's page and the files that it loads, by address, as the build lists them. */
export function seatPages(folder: string): Map<string, string> {
  const manifest: Manifest = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));
  const pages = new Map([['/index.html', join(folder, PAGE)]]);
  const chunks = new Set([PAGE]);
  for (const name of chunks) {
    const { file, imports = [], css = [], assets = [] } = manifest[name] as Manifest[string];
    for (const each of imports) chunks.add(each);
    for (const each of [file, ...css, ...assets]) pages.set(`/${each}`, join(folder, each));
  }
  return pages;
}
