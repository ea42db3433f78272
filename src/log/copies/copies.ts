import { refuse } from '../../base/refusal';
import type { Work } from '../../base/work';
import { isSealed, isTampered, soundPart, type Line, type RecordLine } from '../format/file';
import { headerOf, holdsExactly, sameRecord, upgraded, type StoredHistory } from './history';
import { join, type BranchNamer } from './join';
import { mended } from './mend';

/** All that there is of one campaign. Any of it may be empty, damaged, behind or ahead. */
export interface Copies {
  file: readonly Line[];
  /** The app's own copy. */
  ours: readonly Line[];
  backup?: readonly Line[];
  /** Something else has written to the file since the app did. */
  fileTouched?: boolean;
  /** A third copy, such as a sync tool's conflicted one. */
  other?: readonly Line[];
}

export interface Reconciled {
  /** Everything that any copy holds. Empty if none can be read. */
  history: StoredHistory;
  /** What each of the two comes to once it is mended, before they are joined. */
  file: StoredHistory;
  ours: StoredHistory;
  /** Which of the two held something that the other did not. */
  ahead?: 'file' | 'ours' | 'both';
  /** The third copy held something new, and why not all of it could be read. */
  added: boolean;
  otherFault?: string;
  /** The line of the first altered record that no copy has sound. Such records are kept. */
  altered?: number;
  /** Copies with other dice: campaigns of their own, which only share this one's id. */
  foreign: StoredHistory[];
}

/** The whole actions of a copy, in one format. Refuses a newer Waylog's. */
export function* usable(
  lines: readonly Line[],
): Work<{ history: StoredHistory; fault?: string; altered?: number }> {
  const { stored, fault, newer } = soundPart(lines, { keepAltered: true });
  if (newer) refuse(fault as string);
  const history = stored.some(isSealed) ? yield* upgraded(stored) : stored;
  return { history, fault, altered: stored.find(isTampered)?.number };
}

/** Mends each copy from the rest, then joins them. None wins by default, and no play is left out. */
export function* reconcile(copies: Copies, namer: BranchNamer): Work<Reconciled> {
  const { backup = [], other = [], fileTouched = true } = copies;
  // Without sums, the backup is the witness. Failing that, the copy that nothing has touched.
  function fileGivesWay(inFile: RecordLine, inOurs: RecordLine): boolean {
    const witness = backup[inFile.record.n];
    const agrees = (line: RecordLine): boolean =>
      witness !== undefined && 'record' in witness && sameRecord(line, witness);
    return agrees(inOurs) || (fileTouched && !agrees(inFile));
  }
  // With the app's own copy gone, the backup stands in for it.
  let ourLines = copies.ours.length > 0 ? copies.ours : backup;
  let fileLines = yield* mended(copies.file, ourLines, fileGivesWay);
  for (const donor of [backup, other]) fileLines = yield* mended(fileLines, donor);
  ourLines = yield* mended(ourLines, fileLines, () => true);
  for (const donor of [backup, other]) ourLines = yield* mended(ourLines, donor);

  const file = yield* usable(fileLines);
  const ours = yield* usable(ourLines);
  const third = yield* usable(yield* mended(yield* mended(other, fileLines), ourLines));

  const foreign: StoredHistory[] = [];
  function* takeIn(side: StoredHistory, into: StoredHistory): Work<StoredHistory> {
    if (side.length === 0 || into.length === 0) return into.length > 0 ? into : side;
    if (headerOf(side).seed === headerOf(into).seed) return yield* join(side, into, namer);
    foreign.push(side);
    return into;
  }
  // Where both hold the same, the file stands, so that a sync tool has nothing new to carry.
  const pair = yield* takeIn(ours.history, file.history);
  const all = yield* takeIn(third.history, pair);
  const sealed = [file, ours].some(({ history: [header] }) => header && isSealed(header));

  let ahead: Reconciled['ahead'] = pair === ours.history ? 'ours' : 'both';
  if (pair === file.history) ahead = holdsExactly(ours.history, pair) ? undefined : 'file';
  return {
    history: sealed ? yield* upgraded(all) : all,
    file: file.history,
    ours: ours.history,
    ahead,
    added: all !== pair,
    otherFault: other.length > 0 ? third.fault : undefined,
    altered: file.altered ?? ours.altered ?? third.altered,
    foreign,
  };
}
