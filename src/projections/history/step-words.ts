import { counted } from '../../base/phrases';
import { rollIn, type Entry } from '../../campaign/entry';
import { entryWords, type Naming } from '../../campaign/words/entry-words';
import type { Head } from '../../log/format/records';
import type { Log } from '../../log/ledger/log';

const SLICE = 256;
const MOST_LETTERS = 160;
const MOVED = 'the move to another point in the history.';

const isReplayed = ({ replays }: Entry): boolean => replays !== undefined;

/** What lies between two heads that are one undo apart, for the screen to say. */
export async function stepWords(
  log: Log,
  earlier: Head,
  later: Head,
  naming: Naming,
): Promise<string> {
  const entries = await actionEndingAt(log, later.tip);
  const [start] = entries;
  if (entries.some(isReplayed)) {
    const closing = await headAt(log, (later.tip as number) + 1);
    const before = await headAt(log, closing?.undo ?? null);
    return before?.tip === earlier.tip ? 'the replay.' : MOVED;
  }
  if (start?.parent !== earlier.tip) return MOVED;
  // A game session that began by itself is not what the DM did.
  const done =
    entries.length > 1 && start.command.type === 'StartSession' ? entries.slice(1) : entries;
  const told = done.map((entry) => entryWords(entry, naming).join(' ')).find((words) => words);
  const first = told ?? 'the last answer.';
  const rolls = done.slice(1).filter(rollIn).length;
  const brief = first.length > MOST_LETTERS ? `${first.slice(0, MOST_LETTERS).trimEnd()}…` : first;
  return rolls > 0 ? `${brief} Also ${counted(rolls, 'roll')} after it.` : brief;
}

async function headAt(log: Log, n: number | null): Promise<Head | undefined> {
  const [record] = n === null ? [] : await log.read(n, n + 1);
  return record?.kind === 'head' ? record : undefined;
}

/**
 * An action's entries are stored one after another, with a head on either side. A replay may be as
 * long as the campaign, so only its end is read.
 */
async function actionEndingAt(log: Log, tip: number | null): Promise<Entry[]> {
  let entries: Entry[] = [];
  for (let to = (tip ?? -1) + 1; to > 0; to -= SLICE) {
    const records = await log.read(Math.max(0, to - SLICE), to);
    const start = records.findLastIndex(({ kind }) => kind !== 'entry') + 1;
    entries = [...(records.slice(start) as Entry[]), ...entries];
    if (start > 0 || entries.some(isReplayed)) break;
  }
  return entries;
}
