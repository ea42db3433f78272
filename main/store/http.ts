import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { Refusal } from '../../src/base/refusal';
import { checkFileSize } from '../../src/log/format/file';

const DISK_FAULTS: Record<string, string> = {
  ENOSPC: 'The disk is full.',
  EDQUOT: 'The disk is full.',
  EFBIG: 'The disk takes no larger file.',
  EROFS: 'The disk is read-only.',
  EACCES: 'Waylog is not allowed to use the file.',
  EPERM: 'Waylog is not allowed to use the file.',
  EBUSY: 'Another program is using the file.',
  ENOENT: 'The file is not there.',
};

export function inWords({ code = '', message }: NodeJS.ErrnoException): string {
  return DISK_FAULTS[code] ?? message;
}

export async function bodyOf(c: Context): Promise<Buffer> {
  checkFileSize(Number(c.req.header('Content-Length')));
  return Buffer.from(await c.req.arrayBuffer());
}

/** For the DM's routes only, as the words may name a path. */
export function answerError(error: Error, c: Context): Response {
  if (error instanceof HTTPException) return c.text(error.message, error.status);
  if (error instanceof Refusal) return c.text(error.message, 400);
  return c.text(inWords(error), 500);
}
