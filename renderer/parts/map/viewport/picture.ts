import type { Log } from '../../../../src/log/ledger/log';
import { HOST_STOPPED, startThread, type Thread } from '../../../ui/browser/threads';
import type { Tile } from './tile';
import type { Tiler } from './tile-worker';
import TileWorker from './tile-worker?worker';

export type CutTile = (tile: Tile) => Promise<ImageBitmap>;

interface Held {
  hash: string;
  thread: Thread<Tiler>;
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
    const thread = startThread<Tiler>(TileWorker);
    held = { hash, thread, opened: decode(thread, log, hash) };
  }
  const mine = held;
  clearTimeout(mine.timer);
  mine.opened.catch(() => drop(mine));
  signal.addEventListener('abort', () => (mine.timer = setTimeout(() => drop(mine), KEPT_MS)));
  return mine.opened;
}

function drop(picture: Held): void {
  picture.thread.stop();
  if (held === picture) held = undefined;
}

const UNREADABLE = 'This map’s picture cannot be read.';

async function decode(thread: Thread<Tiler>, log: Log, hash: string): Promise<CutTile> {
  const image = await log.image(hash);
  if (!image)
    throw new Error(
      'This map’s picture is missing from the campaign. Load it again, and the map keeps its scale and routes.',
    );
  await thread
    .call((served) => served.open(image))
    .catch((cause: Error) => {
      throw cause.message === HOST_STOPPED ? cause : new Error(UNREADABLE, { cause });
    });
  return (tile) => thread.call((served) => served.cut(tile));
}
