import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureInstalled, readJson, root, runTool } from './project.js';
import { playwrightTally, total, vitestTally } from './tally.js';

/** @typedef {import('./tally.js').Tally} Tally */
/** @typedef {{ succeeded: boolean, tally?: Tally, output?: string }} Outcome */

/** Each is a script of package.json that passes or fails as a whole. */
const STATIC_CHECKS = [
  { name: 'Lint', script: 'lint' },
  { name: 'Types', script: 'check' },
  { name: 'Floors', script: 'floors' },
  { name: 'Dead code', script: 'unused' },
];

/** `--quick` leaves out the build and the browser tests. */
const { quick } = parseArgs({ options: { quick: { type: 'boolean' } } }).values;

/** @type {(Outcome & { name: string, seconds: number })[]} */
const steps = [];
let finished = false;
const reports = mkdtempSync(join(tmpdir(), 'waylog-reports-'));

// On exit, so that a run which stops early still closes with a count, and a failing one.
process.on('exit', () => {
  rmSync(reports, { recursive: true, force: true });
  const { passed, failed, skipped } = total([...steps, { succeeded: finished }]);
  console.log();
  for (const { name, succeeded, seconds } of steps) {
    console.log(`${name}: ${succeeded ? 'ok' : 'FAILED'} (${seconds} s)`);
  }
  if (skipped > 0) console.log(`Skipped: ${skipped}`);
  console.log(`${passed} passed, ${failed} failed`);
  process.exitCode = failed > 0 ? 1 : 0;
});

/**
 * @param {string} name
 * @param {() => Promise<Outcome>} run
 * @returns {Promise<void>}
 */
async function step(name, run) {
  const began = performance.now();
  const outcome = await run();
  if (outcome.output) console.log(`\n== ${name}\n${outcome.output.trimEnd()}`);
  steps.push({ name, seconds: Math.round((performance.now() - began) / 1000), ...outcome });
}

/**
 * Keeps the script's output until it ends, so that steps run side by side stay readable.
 * @param {string} script
 * @returns {Promise<Outcome>}
 */
async function runScript(script) {
  const child = spawn(`npm run --silent ${script}`, { cwd: root, shell: true });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => (output += text));
  }
  const [status] = await once(child, 'close');
  return { succeeded: status === 0, output };
}

/**
 * @param {Outcome} outcome
 * @param {string} report
 * @param {(report: any) => Tally} count
 * @returns {Outcome}
 */
function reported(outcome, report, count) {
  if (!existsSync(report)) return { ...outcome, succeeded: false };
  return { ...outcome, tally: count(readJson(report)) };
}

/** @returns {Promise<Outcome>} */
async function unitTests() {
  const report = join(reports, 'vitest.json');
  const args = `--reporter=default --reporter=json "--outputFile.json=${report}"`;
  return reported(await runScript(`unit -- ${args}`), report, vitestTally);
}

/** @returns {Promise<Outcome>} */
async function browserTests() {
  console.log('\n== Playwright');
  const { ensureChromium, HOW_TO_GET_CHROMIUM } = await import('./chromium.js');
  if (!ensureChromium()) {
    console.error(HOW_TO_GET_CHROMIUM);
    return { succeeded: false };
  }
  const report = join(reports, 'playwright.json');
  const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: report };
  const args = ['test', '--forbid-only', '--reporter=dot,json'];
  return reported({ succeeded: runTool('playwright', args, { env }) }, report, playwrightTally);
}

ensureInstalled();
const scripts = quick ? STATIC_CHECKS : [...STATIC_CHECKS, { name: 'Build', script: 'build' }];
console.log(`Running side by side: ${scripts.map(({ name }) => name).join(', ')}, Vitest`);
await Promise.all([
  ...scripts.map(({ name, script }) => step(name, () => runScript(script))),
  step('Vitest', unitTests),
]);
if (!quick) await step('Playwright', browserTests);
finished = true;
