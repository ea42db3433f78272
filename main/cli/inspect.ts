import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { InvalidArgumentError, type Command } from 'commander';
import { LIMITS } from '../../src/base/limits';
import { inspectCampaign } from '../../src/formats/inspect-campaign';
import { beginsACampaign } from '../../src/log/format/file';
import { contentsOf } from '../store/disk';

/** Enough to hold a campaign’s header. */
const START_BYTES = 4096;

export function addInspect(program: Command): void {
  program
    .command('inspect')
    .description('print, as one line of JSON, what importing a file would read')
    .argument('<file>', 'a campaign, calendar, party, encounter table, route or rulebook')
    .option('--days <n>', 'for a calendar, show the date this many days after its today', parseDays)
    .action(async (file: string, { days }: { days?: number }) => {
      // One byte past the limit is enough to have a file refused.
      const bytes = await buffer(createReadStream(file, { end: LIMITS.importFileBytes }));
      if (beginsACampaign(bytes.toString('utf8', 0, START_BYTES))) {
        const whole = bytes.length > LIMITS.importFileBytes ? await contentsOf(file) : bytes;
        return console.log(JSON.stringify(await inspectCampaign(String(whole))));
      }
      // Loaded late, so that other commands do not wait for the spreadsheet libraries.
      const { inspect } = await import('../../src/formats/inspect');
      console.log(JSON.stringify(await inspect(bytes, days)));
    });
}

function parseDays(text: string): number {
  if (!/^[+-]?\d{1,9}$/.test(text)) throw new InvalidArgumentError('Give a whole number of days.');
  return Number(text);
}
