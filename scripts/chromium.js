import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { runTool } from './project.js';

/** Debian's, by its own path: the command on the PATH is a script that stays on as its parent. */
const HEADLESS_SHELL = '/usr/lib/chromium/chromium-headless-shell';
const COMMANDS = ['chromium', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const MAC_APPS = ['Chromium', 'Google Chrome', 'Microsoft Edge'];
const WINDOWS_APPS = [
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

export const HOW_TO_GET_CHROMIUM =
  'The browser tests need Chromium, Chrome or Edge. Install one (on Debian: `sudo apt-get install chromium-headless-shell`; ' +
  'anywhere: `npx playwright install --with-deps chromium`), or set WAYLOG_CHROMIUM to its path.';

/**
 * The headless shell is Chromium without the browser's own interface, and costs far less to start.
 * @param {{ preferHeadlessShell?: boolean }} [options]
 * @returns {string | undefined}
 */
export function findChromium({ preferHeadlessShell = false } = {}) {
  const { WAYLOG_CHROMIUM, PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (WAYLOG_CHROMIUM) return existsSync(WAYLOG_CHROMIUM) ? WAYLOG_CHROMIUM : undefined;
  // A snap cannot read the tests' temporary folders.
  const folders = PATH.split(delimiter).filter((folder) => !folder.startsWith('/snap/'));
  const windowsFolders = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA];
  return [
    ...(preferHeadlessShell ? [HEADLESS_SHELL] : []),
    ...COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command))),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...WINDOWS_APPS.flatMap((app) => windowsFolders.flatMap((at) => (at ? [join(at, app)] : []))),
    chromium.executablePath(),
    HEADLESS_SHELL,
  ].find((path) => existsSync(path));
}

/**
 * Gets a browser if there is none, and tells whether there now is one.
 * @returns {boolean}
 */
export function ensureChromium() {
  if (findChromium()) return true;
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    const install = 'apt-get install -y -qq --no-install-recommends';
    spawnSync(`apt-get update -qq; ${install} chromium-headless-shell || ${install} chromium`, {
      shell: true,
      stdio: ['ignore', 'ignore', 'inherit'],
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  }
  if (!findChromium()) runTool('playwright', ['install', '--no-shell', 'chromium']);
  return findChromium() !== undefined;
}
