import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { WINDOW_LOADED } from '../electron/loaded';
import { packageFolder } from '../host/paths';
import { findBinary } from './electron-binary';

/** Runs the Electron window until it closes. If it never opened, resolves to the reason. */
export async function runElectronWindow(home: string): Promise<string | undefined> {
  const binary = await findBinary(packageFolder);
  if ('fault' in binary) return binary.fault;

  // Editors built on Electron leave ELECTRON_RUN_AS_NODE set in their terminals.
  const env = { ...process.env, WAYLOG_HOME: home, ELECTRON_RUN_AS_NODE: undefined };
  const child = spawn(binary.path, [packageFolder], { env, stdio: ['ignore', 'pipe', 'pipe'] });
  let loaded = false;
  let stopped = false;
  const complaints: string[] = [];
  createInterface(child.stdout).on('line', (line) => {
    loaded ||= line === WINDOW_LOADED;
    if (line) console.log(line);
  });
  createInterface(child.stderr).on('line', (line) => {
    if (loaded) console.error(line);
    else if (line.trim()) complaints.push(line.trim());
  });
  child.on('error', (error) => complaints.push(error.message));

  const stop = (): void => {
    stopped = true;
    child.kill();
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
  const code = await new Promise<number | null>((resolve) => child.on('close', resolve));
  process.off('SIGINT', stop).off('SIGTERM', stop);

  if (code === 0 || stopped) return undefined;
  if (loaded) {
    process.exitCode = code ?? 1;
    return undefined;
  }
  const why =
    complaints.find((line) => line.includes('FATAL')) ??
    complaints.at(-1) ??
    child.signalCode ??
    `exit code ${code}`;
  return `Electron stopped before its window loaded (${why})`;
}
