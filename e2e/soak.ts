import { parseArgs } from 'node:util';
import { killFirstLaunch, killRound, planRounds } from './durability/kills';
import { createWaylog } from './fixtures/waylog';

/** Each round checks every campaign in full, so the folder starts afresh now and then. */
const ROUNDS_PER_FOLDER = 10;

const { values } = parseArgs({
  options: {
    rounds: { type: 'string', default: '200' },
    seed: { type: 'string', default: '1' },
    jobs: { type: 'string', default: '1' },
  },
});
const [count, seed, jobs] = [values.rounds, values.seed, values.jobs].map(Number);
if (![count, seed, jobs].every(Number.isInteger) || count < 1 || jobs < 1) {
  console.error('Usage: npm run soak -- [--rounds N] [--seed N] [--jobs N]');
  process.exit(2);
}

const waiting = planRounds(count, seed).map((round, i) => ({ ...round, number: i + 1 }));
const totals: Record<string, Record<string, number>> = {};
const stages: Record<string, number> = {};
const began = Date.now();

async function soakFolder(rounds: typeof waiting) {
  const waylog = await createWaylog({ preferHeadlessShell: true });
  let name = '';
  try {
    await waylog.start();
    for (const [i, round] of rounds.entries()) {
      // A database's version rises only once, so that is what each folder's first round kills.
      const [activity, kill] =
        i === 0 ? ['first launch', killFirstLaunch] : [round.activity, killRound];
      name = `Round ${round.number}: ${activity}, ${round.killed} killed`;
      const { shown, unshown, stage } = await kill(waylog, round);
      console.log(
        `${name}${stage ? ` ${stage}` : ''}. ${shown} shown as done, ${shown + unshown} stored.`,
      );
      const total = (totals[activity] ??= { kills: 0, shown: 0, 'stored unshown': 0 });
      total.kills++;
      total.shown += shown;
      total['stored unshown'] += unshown;
      if (stage) stages[stage] = (stages[stage] ?? 0) + 1;
    }
    if (waylog.faults.length > 0) throw new Error(waylog.faults.join('\n'));
  } catch (error) {
    waiting.length = 0;
    await waylog.stop();
    console.error(`${name}, failed. The data folder is kept at ${waylog.home}`);
    throw error;
  }
  await waylog.dispose();
}

await Promise.all(
  Array.from({ length: jobs }, async () => {
    while (waiting.length > 0) await soakFolder(waiting.splice(0, ROUNDS_PER_FOLDER));
  }),
);

console.table(totals);
console.table(stages);
const seconds = Math.round((Date.now() - began) / 1000);
console.log(
  `${count} rounds in ${seconds} s with seed ${seed}: nothing lost, nothing half stored.`,
);
