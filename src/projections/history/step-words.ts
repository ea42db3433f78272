import { counted } from '../../base/phrases';
import { rollIn, type Entry } from '../../campaign/entry';
import { entryWords, type Naming } from '../../campaign/words/entry-words';
import type { Head } from '../../log/format/records';
import type { Log } from '../../log/ledger/log';

const SLICE = 256;
const MOST_LETTERS = 160;

/** What lies between two heads that are one undo apart, for the screen to say. */
export async function stepWords(
  log: Log,
  earlier: Head,
  later: Head,
  naming: Naming,
): Promise<string> {
  const entries = await actionEndingAt(log, later.tip);
  const [start] = entries;
  if (start?.parent !== earlier.tip) {
    const [before] = start ? await log.read(start.n - 1, start.n) : [];
    const madeHere = before?.kind === 'head' && before.tip === earlier.tip;
    return madeHere && entries.some(({ replays }) => replays !== undefined)
      ? 'the replay.'
      : 'the move to another point in the history.';
  }
  // A game session that began by itself is not what the DM did.
  const done =
    entries.length > 1 && start.command.type === 'StartSession' ? entries.slice(1) : entries;
  const told = done.map((entry) => entryWords(entry, naming).join(' ')).find((words) => words);
  const first = told ?? 'the last answer.';
  const rolls = done.slice(1).filter(rollIn).length;
  const brief = first.length > MOST_LETTERS ? `${first.slice(0, MOST_LETTERS).trimEnd()}…` : first;
  return rolls > 0 ? `${brief} Also ${counted(rolls, 'roll')} after it.` : brief;
}

/** An action's entries are stored one after another, with a head on either side. */
async function actionEndingAt(log: Log, tip: number | null): Promise<Entry[]> {
  let entries: Entry[] = [];
  for (let to = (tip ?? -1) + 1; to > 0; to -= SLICE) {
    const records = await log.read(Math.max(0, to - SLICE), to);
    const start = records.findLastIndex(({ kind }) => kind !== 'entry') + 1;
    entries = [...(records.slice(start) as Entry[]), ...entries];
    if (start > 0) break;
  }
  return entries;
}
