import { randomInt, randomUUID } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { Command, InvalidArgumentError, Option } from 'commander';
import { LIMITS } from '../../src/base/limits';
import { Refusal } from '../../src/base/refusal';
import { readJson } from '../../src/formats/source/json';
import { campaignFileText } from '../../src/log/format/file';
import { forecastScenario } from '../../src/scenario/forecast';
import { runScenario } from '../../src/scenario/run';

const program = new Command('npm run -s scenario --')
  .description('Plays scenario files through the real rules, and prints one line of JSON for each.')
  .argument('<files...>')
  .option('--out <file>', 'also save the last file’s campaign')
  .addOption(
    new Option('--forecast <runs>', 'ignore the dice, and play the choices this many times')
      .argParser(runCount)
      .conflicts('out'),
  )
  .parse();

const { out, forecast: runs } = program.opts<{ out?: string; forecast?: number }>();

for (const [index, path] of program.args.entries()) {
  try {
    const file = readJson(await readFile(path));
    const last = index === program.args.length - 1;
    console.log(
      JSON.stringify(runs ? await forecast(file, runs) : await play(file, last ? out : undefined)),
    );
  } catch (error) {
    const where = error instanceof Refusal && error.field ? ` (${error.field})` : '';
    console.log(JSON.stringify({ error: (error as Error).message + where }));
  }
}

async function play(file: unknown, saveAs?: string): Promise<object> {
  const { days, log } = await runScenario(file, { id: randomUUID(), at: Date.now() });
  if (saveAs) await writeFile(saveAs, campaignFileText(log.records));
  return { days };
}

async function forecast(file: unknown, times: number): Promise<object> {
  const began = performance.now();
  const { days, anyDeath, ends } = await forecastScenario(file, times, randomInt(2 ** 31));
  const ms = Math.round(performance.now() - began);
  return {
    runs: times,
    meanDays: days / times,
    anyDeath: anyDeath / times,
    ms,
    neverArrived: ends.never / times,
  };
}

function runCount(text: string): number {
  const count = Number(text);
  if (Number.isInteger(count) && count >= 1 && count <= LIMITS.forecastRuns) return count;
  throw new InvalidArgumentError(`Give a whole number from 1 to ${LIMITS.forecastRuns}.`);
}
