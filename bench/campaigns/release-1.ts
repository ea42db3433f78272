import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { root } from '../../scripts/project.js';
import { renumbered } from '../../src/log/format/links';
import type { Header, LogRecord } from '../../src/log/format/records';
import type { Played } from './played';

/** A file in format 1: a campaign that release 1 wrote, played over and over on new branches. */
export async function release1Campaign(
  folder: string,
  size: number,
): Promise<Pick<Played, 'name' | 'path'>> {
  const fixture = await readFile(join(root, 'src/log/fixtures/format-1-long.jsonl'), 'utf8');
  const [header, ...rest] = fixture
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as LogRecord);
  const records = [header as LogRecord];
  for (let entries = 0; entries < size;) {
    const numbers = [0, ...rest.map((_, index) => records.length + index)];
    for (const record of rest)
      records.push(renumbered(record, records.length, numbers) as LogRecord);
    entries += rest.filter(({ kind }) => kind === 'entry').length;
  }
  const path = join(folder, `${size}-release-1.jsonl`);
  await writeFile(path, records.map((record) => `${JSON.stringify(record)}\n`).join(''));
  return { name: (header as Header).name, path };
}
