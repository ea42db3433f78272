import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { cpus, tmpdir, totalmem } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Argument, program } from 'commander';
import { ensureBuilt } from '../scripts/project.js';
import { contestRows } from './contest';
import { commandRows, importingRows, savingRows } from './files';
import { forecastRows } from './forecast';
import { hexRows } from './hexes';
import { mapRows } from './map';
import { launchRows, pressRows } from './play';
import { historyRows, journalRows, timelineRows } from './reading';
import { TABLE_HEAD, tableRow, whole, type Figure, type Row } from './rig/report';
import { createStage, type Stage } from './rig/stage';
import { seatRows } from './seats';
import { worldRows } from './world';

const GROUPS: Record<string, Row[]> = {
  import: importingRows,
  launch: launchRows,
  play: pressRows,
  seats: seatRows,
  save: savingRows,
  timeline: timelineRows,
  history: historyRows,
  journal: journalRows,
  contest: contestRows,
  command: commandRows,
  forecast: forecastRows,
  world: worldRows,
  map: mapRows,
  hexes: hexRows,
};

/** A row that waits for something that never comes must not keep the rest from running. */
const PATIENCE_MS = 240_000;

async function figureOf(row: Row, stage: Stage): Promise<Figure | undefined> {
  const tooLong = setTimeout(PATIENCE_MS, undefined, { ref: false }).then(() => {
    throw new Error('It took too long.');
  });
  try {
    return await Promise.race([row.take(stage), tooLong]);
  } catch (error) {
    console.error(`${row.what}: ${String(error).split('\n', 8).join('\n')}`);
    await stage.clear(true);
    return undefined;
  }
}

program
  .name('npm run bench --')
  .addArgument(new Argument('[groups...]', 'the rows to take').choices(Object.keys(GROUPS)))
  .option('--entries <n>', 'the size of the largest campaign', Number, 100_000)
  .option('--keep <folder>', 'keep the campaigns here, and use those of an earlier run')
  .parse();
const { entries, keep } = program.opts<{ entries: number; keep?: string }>();

ensureBuilt();
const folder = keep ? resolve(keep) : await mkdtemp(join(tmpdir(), 'waylog-bench-'));
await mkdir(folder, { recursive: true });
const stage = createStage(folder, entries);
const machine = `${cpus().length} x ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
console.log(`${machine}, Node ${process.version}. ${whole(entries)} entries unless named.\n`);
console.log(TABLE_HEAD);
try {
  for (const name of program.args.length > 0 ? program.args : Object.keys(GROUPS)) {
    const began = performance.now();
    for (const row of GROUPS[name] ?? []) {
      const { text, holds } = tableRow(row, await figureOf(row, stage));
      console.log(text);
      if (!holds) process.exitCode = 1;
    }
    await stage.clear(false);
    console.error(`(${name}: ${whole((performance.now() - began) / 1000)} s)`);
  }
} finally {
  await stage.clear(true);
  if (!keep) await rm(folder, { recursive: true });
}
