import type { Log } from '../../../../src/log/ledger/log';
import { HOST_STOPPED } from '../../../storage/host';
import type { Tile } from './tile';

export type CutTile = (tile: Tile) => Promise<ImageBitmap>;

interface Held {
  hash: string;
  worker: Worker;
  opened: Promise<CutTile>;
  timer?: ReturnType<typeof setTimeout>;
}

/** A large map takes seconds to decode, and a DM turns between it and the play screen all evening. */
const KEPT_MS = 10 * 60_000;

let held: Held | undefined;

/** Opens a map's picture, and keeps it until a while after `signal` aborts or another is opened. */
export function openPicture(log: Log, hash: string, signal: AbortSignal): Promise<CutTile> {
  if (held?.hash !== hash) {
    if (held) drop(held);
    const worker = new Worker(new URL('./tile-worker.ts', import.meta.url), { type: 'module' });
    held = { hash, worker, opened: decode(worker, log, hash) };
  }
  const mine = held;
  clearTimeout(mine.timer);
  mine.opened.catch(() => drop(mine));
  signal.addEventListener('abort', () => (mine.timer = setTimeout(() => drop(mine), KEPT_MS)));
  return mine.opened;
}

function drop(picture: Held): void {
  picture.worker.terminate();
  if (held === picture) held = undefined;
}

const UNREADABLE = 'This map’s picture cannot be read.';

async function decode(worker: Worker, log: Log, hash: string): Promise<CutTile> {
  const waiting: ((answer: never) => void)[] = [];
  // Only an error in the worker's own code has a message. One without is a failure to fetch it.
  const failed = new Promise<string>((resolve) => {
    worker.onerror = ({ message }) => resolve(message ? UNREADABLE : HOST_STOPPED);
  });
  worker.onmessage = ({ data }) => waiting.shift()?.(data as never);

  function ask<Answer>(message: unknown): Promise<Answer> {
    worker.postMessage(message);
    return new Promise((resolve) => waiting.push(resolve));
  }

  const image = await log.image(hash);
  if (!image)
    throw new Error(
      'This map’s picture is missing from the campaign. Load it again, and the map keeps its scale and routes.',
    );
  const outcome = await Promise.race([ask<boolean>(image), failed]);
  if (outcome !== true) throw new Error(outcome || UNREADABLE);
  return ask;
}
