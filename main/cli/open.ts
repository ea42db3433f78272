import { type Command, InvalidArgumentError } from 'commander';
import { type BrowserOptions, DEFAULT_PORT, runBrowserMode } from '../browser/browser-mode';
import { dataFolder } from '../host/paths';
import { TABLE_PORT } from '../table/options';
import { runElectronWindow } from './electron-window';

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number up to 65535.');
}

/** An empty one, as from a variable that is not set, must not come to mean everywhere. */
function parseHost(text: string): string {
  if (text.trim()) return text.trim();
  throw new InvalidArgumentError('Give an address of this computer.');
}

interface Flags extends BrowserOptions {
  browser?: true;
  tableHost?: string;
  tablePort?: number;
}

async function openApp(options: Flags): Promise<void> {
  const { tableHost, tablePort } = options;
  // The host reads them from there, in this process or in Electron's.
  if (tableHost !== undefined) process.env.WAYLOG_TABLE_HOST = tableHost;
  if (tablePort !== undefined) process.env.WAYLOG_TABLE_PORT = String(tablePort);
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
    .option(
      '--table-host <address>',
      'where an open table listens (default: every IPv4 address)',
      parseHost,
    )
    .option(
      '--table-port <number>',
      `the port of an open table (default: ${TABLE_PORT})`,
      parsePort,
    )
    .argument('[command]')
    .action(async (unknown: string | undefined, options) => {
      if (unknown !== undefined) program.error(`error: unknown command '${unknown}'`);
      await openApp(options);
    });
}
