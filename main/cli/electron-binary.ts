import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';

const SLOW_MS = 3000;

/** Node gives the system's code, and the installer's native unzipper only the system's words. */
const NOT_ALLOWED = /\b(EACCES|EPERM|EROFS)\b|permission denied/i;

/** Why Electron's installer failed, from all that it printed. */
function installFault(printed: string, project: string): string {
  const lines = printed.split('\n').map((line) => line.trim());
  const denied = lines.find((line) => NOT_ALLOWED.test(line));
  if (denied) {
    const installer = createRequire(join(project, 'package.json')).resolve('electron/install.js');
    const command = `"${process.execPath}" "${installer}"`;
    const remedy =
      process.platform === 'win32' ? `${command} once as an administrator` : `sudo ${command} once`;
    return `Electron's binary could not be installed (${denied}; to get it, run ${remedy})`;
  }
  const cause = lines.find((line) => /^\w*Error\b/.test(line));
  const outcome = "Electron's binary is not installed and could not be downloaded";
  return cause ? `The installer stopped (${cause}). ${outcome}` : outcome;
}

/** Asked in a child process, because requiring `electron` may start a noisy download. */
export async function findBinary(project: string): Promise<{ path: string } | { fault: string }> {
  const notice = setTimeout(() => {
    console.error('Downloading Electron, which is needed once. `--browser` starts without it.');
  }, SLOW_MS);
  try {
    const { stdout } = await promisify(execFile)(process.execPath, ['-p', "require('electron')"], {
      cwd: project,
    });
    return { path: stdout.trim().split('\n').at(-1) ?? '' };
  } catch (error) {
    return { fault: installFault((error as { stderr?: string }).stderr ?? '', project) };
  } finally {
    clearTimeout(notice);
  }
}
