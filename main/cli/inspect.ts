import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { InvalidArgumentError, type Command } from 'commander';
import { LIMITS } from '../../src/base/limits';

export function addInspect(program: Command): void {
  program
    .command('inspect')
    .description('print, as one line of JSON, what importing a file would read')
    .argument('<file>', 'a calendar, party, encounter table or route')
    .option('--days <n>', 'for a calendar, show the date this many days after its today', parseDays)
    .action(async (file: string, { days }: { days?: number }) => {
      // Loaded late, so that other commands do not wait for the spreadsheet libraries.
      const { inspect } = await import('../../src/formats/inspect');
      // One byte past the limit is enough to have a file refused.
      const bytes = await buffer(createReadStream(file, { end: LIMITS.importFileBytes }));
      console.log(JSON.stringify(await inspect(bytes, days)));
    });
}

function parseDays(text: string): number {
  if (!/^[+-]?\d{1,9}$/.test(text)) throw new InvalidArgumentError('Give a whole number of days.');
  return Number(text);
}
