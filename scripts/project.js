// The launchers run before anything is installed, so they import only Node's own modules.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

export const SOURCE_FOLDERS = ['src', 'main', 'renderer'];
const BUILD_SETTINGS = [
  'package.json',
  'package-lock.json',
  'electron.vite.config.ts',
  'svelte.config.js',
  'tsconfig.json',
  // The Rules screen shows it.
  'docs/rules.md',
];

/**
 * @param {string} path
 * @returns {any}
 */
export function readJson(path) {
  return JSON.parse(readFileSync(path, 'utf8'));
}

/**
 * @param {string} message
 * @returns {never}
 */
export function giveUp(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs the command of an installed package, and tells whether it succeeded.
 * @param {string} name
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {boolean}
 */
export function runTool(name, args, options) {
  const folder = join(root, 'node_modules', name);
  const { bin } = readJson(join(folder, 'package.json'));
  const script = join(folder, typeof bin === 'string' ? bin : bin[name]);
  const settings = { cwd: root, stdio: /** @type {const} */ ('inherit'), ...options };
  return spawnSync(process.execPath, [script, ...args], settings).status === 0;
}

/**
 * @param {string} project
 * @returns {boolean}
 */
export function isInstalled(project) {
  const modules = join(project, 'node_modules');
  // A linked folder belongs to something else, and `npm ci` would empty it.
  if (lstatSync(modules, { throwIfNoEntry: false })?.isSymbolicLink()) return true;
  // npm writes this file last, so an install that was cut short has none.
  const receipt = join(modules, '.package-lock.json');
  if (!existsSync(receipt)) return false;
  const present = readJson(receipt).packages;
  return Object.entries(readJson(join(project, 'package-lock.json')).packages).every(
    ([path, { version, optional }]) => !path || optional || present[path]?.version === version,
  );
}

/** @returns {void} */
export function ensureInstalled() {
  if (isInstalled(root)) return;
  console.error("Installing Waylog's libraries...");
  // No library needs its install script, and ours would build, which not every command wants.
  const command =
    'npm ci --include=dev --global=false --dry-run=false --ignore-scripts --no-audit --no-fund --loglevel=error';
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) giveUp('The libraries could not be installed: see what npm says above.');
}

/**
 * A hash of everything that goes into the build.
 * @param {string} project
 * @returns {string}
 */
export function fingerprint(project) {
  const sources = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(project, folder), { recursive: true, withFileTypes: true }),
  )
    .filter((entry) => entry.isFile() && !entry.name.endsWith('.test.ts'))
    .map((entry) => join(entry.parentPath, entry.name));
  const hash = createHash('sha256');
  for (const path of [...sources.sort(), ...BUILD_SETTINGS.map((name) => join(project, name))]) {
    hash.update(`${path}\0`).update(readFileSync(path));
  }
  return hash.digest('hex');
}

/**
 * Builds unless out/ already matches the source, and tells whether it now does.
 * @returns {boolean}
 */
function build() {
  const stamp = join(root, 'out', 'fingerprint');
  const wanted = fingerprint(root);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return true;
  console.error('Building Waylog...');
  rmSync(stamp, { force: true });
  const built = runTool('electron-vite', ['build', '--logLevel', 'warn', '--ignoreConfigWarning'], {
    stdio: ['ignore', 2, 2],
    env: { ...process.env, NODE_ENV: 'production' },
  });
  if (built) writeFileSync(stamp, wanted);
  return built;
}

/** @returns {void} */
export function ensureBuilt() {
  ensureInstalled();
  if (!build()) giveUp('Waylog could not be built: see the errors above.');
}

/**
 * Runs a TypeScript program of the project from its source, as if Node had been started on it.
 * @param {string} program
 * @param {string[]} args
 * @returns {Promise<void>}
 */
export async function runSource(program, args) {
  ensureInstalled();
  const path = join(root, program);
  const { register } = await import('tsx/esm/api');
  register({ tsconfig: join(root, 'tsconfig.json') });
  // npm moves to the project's root, but the user's paths are relative to where they typed them.
  if (process.env.npm_package_name === 'waylog') process.chdir(process.env.INIT_CWD ?? '.');
  process.argv = [process.execPath, path, ...args];
  await import(pathToFileURL(path).href);
}
