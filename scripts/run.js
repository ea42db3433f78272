import { giveUp, runSource } from './project.js';

const [program, ...args] = process.argv.slice(2);
await runSource(program ?? giveUp('Usage: node scripts/run.js PROGRAM.ts [ARGUMENT...]'), args);
