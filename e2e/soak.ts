import { parseArgs } from 'node:util';
import { killRound, planRounds } from './durability/kills';
import { createWaylog } from './fixtures/waylog';

/** Each round checks every campaign in full, so the folder starts afresh now and then. */
const ROUNDS_PER_FOLDER = 10;

const { values } = parseArgs({
  options: { rounds: { type: 'string', default: '200' }, seed: { type: 'string', default: '1' } },
});
const [count, seed] = [Number(values.rounds), Number(values.seed)];
if (!(Number.isInteger(count) && count > 0 && Number.isInteger(seed))) {
  console.error('Usage: npm run soak -- [--rounds N] [--seed N]');
  process.exit(2);
}

const rounds = planRounds(count, seed);
const totals: Record<string, Record<string, number>> = {};
const began = Date.now();

for (let first = 0; first < count; first += ROUNDS_PER_FOLDER) {
  const waylog = await createWaylog();
  try {
    await waylog.start();
    for (const [i, round] of rounds.slice(first, first + ROUNDS_PER_FOLDER).entries()) {
      process.stdout.write(`Round ${first + i + 1}: ${round.activity}, ${round.killed} killed. `);
      const { shown, unshown } = await killRound(waylog, round);
      console.log(`${shown} shown as done, ${shown + unshown} stored.`);
      const total = (totals[round.activity] ??= { kills: 0, shown: 0, 'stored unshown': 0 });
      total.kills++;
      total.shown += shown;
      total['stored unshown'] += unshown;
    }
    if (waylog.faults.length > 0) throw new Error(waylog.faults.join('\n'));
  } catch (error) {
    await waylog.stop();
    console.error(`\nThe data folder is kept at ${waylog.home}`);
    throw error;
  }
  await waylog.dispose();
}

console.table(totals);
const seconds = Math.round((Date.now() - began) / 1000);
console.log(
  `${count} rounds in ${seconds} s with seed ${seed}: nothing lost, nothing half stored.`,
);
