import { expect, it } from 'vitest';
import { playwrightTally, total, vitestTally } from './tally.js';

it('adds up both runners, and counts a flaky test as failed', () => {
  const unit = vitestTally({ numTotalTests: 10, numPassedTests: 7, numFailedTests: 2 });
  const e2e = playwrightTally({ stats: { expected: 4, unexpected: 1, flaky: 1, skipped: 6 } });
  const steps = [unit, e2e].map((tally) => ({ succeeded: false, tally }));
  expect(total(steps)).toEqual({ passed: 11, failed: 4, skipped: 7 });
});

it('counts a step that failed without a failing test as one failure', () => {
  const crashed = { succeeded: false, tally: { passed: 3, failed: 0, skipped: 0 } };
  expect(total([{ succeeded: true }, { succeeded: false }, crashed])).toEqual({
    passed: 3,
    failed: 2,
    skipped: 0,
  });
});
