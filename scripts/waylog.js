import { ensureBuilt, runSource } from './project.js';

const args = process.argv.slice(2);
// Subcommands, --help and --version run straight from the source; only the app needs its pages.
const opensApp = args.length === 0 || /^--(browser|no-open|port)\b/.test(args[0] ?? '');
if (opensApp) ensureBuilt();
await runSource('main/cli/waylog.ts', args);
