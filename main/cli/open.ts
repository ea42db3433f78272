import { type Command, InvalidArgumentError } from 'commander';
import { type BrowserOptions, DEFAULT_PORT, runBrowserMode } from '../browser/browser-mode';
import { dataFolder } from '../host/paths';
import { runElectronWindow } from './electron-window';

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number up to 65535.');
}

async function openApp(options: BrowserOptions & { browser?: true }): Promise<void> {
  const home = dataFolder();
  if (!options.browser) {
    const failure = await runElectronWindow(home);
    if (!failure) return;
    console.error(`${failure}, so Waylog is starting in browser mode.`);
  }
  await runBrowserMode(home, options);
}

/** Opening the app is what `waylog` does when it is given no subcommand. */
export function addOpen(program: Command): void {
  program
    .option('--browser', 'use your web browser instead of the Electron window')
    .option('--no-open', 'in browser mode, print the address without opening it')
    .option('--port <number>', 'the port for browser mode', parsePort, DEFAULT_PORT)
    .argument('[command]')
    .action(async (unknown: string | undefined, options) => {
      if (unknown !== undefined) program.error(`error: unknown command '${unknown}'`);
      await openApp(options);
    });
}
