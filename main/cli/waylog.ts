#!/usr/bin/env node
import { hash } from 'node:crypto';
import { Refusal } from '../../src/base/refusal';
import { useSha256 } from '../../src/base/sha256';
import { createProgram } from './program';

useSha256((text) => hash('sha256', text));

// A reader such as `head` may close the pipe before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await createProgram().parseAsync();
} catch (error) {
  // What the system refuses (a missing file, a read-only folder) is no more a bug than bad input.
  if (!(error instanceof Refusal || (error instanceof Error && 'syscall' in error))) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
