/** @typedef {{ passed: number, failed: number, skipped: number }} Tally */

/** @type {Tally} */
const NOTHING = { passed: 0, failed: 0, skipped: 0 };

/**
 * @param {{ numPassedTests: number, numFailedTests: number, numTotalTests: number }} report
 * @returns {Tally}
 */
export function vitestTally({ numPassedTests: passed, numFailedTests: failed, numTotalTests }) {
  return { passed, failed, skipped: numTotalTests - passed - failed };
}

/**
 * @param {{ stats: Record<'expected' | 'unexpected' | 'flaky' | 'skipped', number> }} report
 * @returns {Tally}
 */
export function playwrightTally({ stats }) {
  return { passed: stats.expected, failed: stats.unexpected + stats.flaky, skipped: stats.skipped };
}

/**
 * A step that failed with no failing test to show for it (a lint error, a test file that did not
 * load, a crash) counts as one failure.
 * @param {{ succeeded: boolean, tally?: Tally }[]} steps
 * @returns {Tally}
 */
export function total(steps) {
  return steps.reduce(
    (sum, { succeeded, tally = NOTHING }) => ({
      passed: sum.passed + tally.passed,
      failed: sum.failed + Math.max(tally.failed, succeeded ? 0 : 1),
      skipped: sum.skipped + tally.skipped,
    }),
    NOTHING,
  );
}
