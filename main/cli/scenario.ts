import { randomUUID } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { Command } from 'commander';
import { readJson } from '../../src/formats/json';
import { campaignFileText } from '../../src/log/file';
import type { LogRecord } from '../../src/log/records';
import { Refusal } from '../../src/refusal';
import { runScenario } from '../../src/scenario/run';

await new Command('npm run -s scenario --')
  .description('Plays scenario files through the real rules, and prints one line of JSON for each.')
  .argument('<files...>')
  .option('--out <file>', 'also save the last file’s campaign')
  .action(play)
  .parseAsync();

async function play(files: string[], { out }: { out?: string }): Promise<void> {
  let records: readonly LogRecord[] | undefined;
  for (const path of files) {
    records = undefined;
    try {
      const file = readJson(await readFile(path));
      const { days, log } = await runScenario(file, { id: randomUUID(), at: Date.now() });
      records = log.records;
      console.log(JSON.stringify({ days }));
    } catch (error) {
      const where = error instanceof Refusal && error.field ? ` (${error.field})` : '';
      console.log(JSON.stringify({ error: (error as Error).message + where }));
    }
  }
  if (out && records) await writeFile(out, campaignFileText(records));
}
