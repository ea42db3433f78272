import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, ensureInstalled, readJson, runTool } from './project.js';
import { playwrightTally, total, vitestTally } from './tally.js';

/** @typedef {import('./tally.js').Tally} Tally */
/** @typedef {{ succeeded: boolean, tally?: Tally }} Outcome */

/** @type {(Outcome & { name: string })[]} */
const steps = [];
let finished = false;
const reports = mkdtempSync(join(tmpdir(), 'waylog-reports-'));

// On exit, so that a run which stops early still closes with a count, and a failing one.
process.on('exit', () => {
  rmSync(reports, { recursive: true, force: true });
  const { passed, failed, skipped } = total([...steps, { succeeded: finished }]);
  console.log();
  for (const { name, succeeded } of steps) console.log(`${name}: ${succeeded ? 'ok' : 'FAILED'}`);
  if (skipped > 0) console.log(`Skipped: ${skipped}`);
  console.log(`${passed} passed, ${failed} failed`);
  process.exitCode = failed > 0 ? 1 : 0;
});

/**
 * @param {string} name
 * @param {() => Outcome} run
 * @returns {void}
 */
function step(name, run) {
  console.log(`\n== ${name}`);
  steps.push({ name, ...run() });
}

/**
 * @param {boolean} succeeded
 * @param {string} report
 * @param {(report: any) => Tally} count
 * @returns {Outcome}
 */
function reported(succeeded, report, count) {
  return existsSync(report) ? { succeeded, tally: count(readJson(report)) } : { succeeded: false };
}

ensureInstalled();
const { ensureChromium, HOW_TO_GET_CHROMIUM } = await import('./chromium.js');

step('Lint', () => ({ succeeded: runTool('eslint', ['--max-warnings', '0', '.']) }));
step('Types', () => ({
  succeeded: runTool('svelte-check', ['--tsconfig', 'tsconfig.json', '--fail-on-warnings']),
}));
step('Build', () => ({ succeeded: build() }));
step('Vitest', () => {
  const report = join(reports, 'vitest.json');
  const args = ['run', '--reporter=default', '--reporter=json', `--outputFile.json=${report}`];
  return reported(runTool('vitest', args), report, vitestTally);
});
step('Playwright', () => {
  if (!ensureChromium()) {
    console.error(HOW_TO_GET_CHROMIUM);
    return { succeeded: false };
  }
  const report = join(reports, 'playwright.json');
  const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: report };
  const args = ['test', '--forbid-only', '--reporter=dot,json'];
  return reported(runTool('playwright', args, { env }), report, playwrightTally);
});
finished = true;
