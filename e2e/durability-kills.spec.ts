import { killRound, planRounds } from './durability/kills';
import { test } from './fixtures';

for (const [i, round] of planRounds(4, 6).entries()) {
  test(`kill ${i + 1}, of ${round.killed} in ${round.activity}, loses nothing`, async ({
    waylog,
  }) => {
    await waylog.start();
    await killRound(waylog, round);
  });
}
