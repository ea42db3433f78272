import { collected, type Work } from '../../base/work';
import { chained, soundPart, type Line, type RecordLine } from '../format/file';
import { lacksPicture } from '../format/records';
import { sameRecord } from './history';

/** Format 1 has no sums, so when two copies disagree about a record, something else must decide. */
type GivesWay = (own: RecordLine, other: RecordLine) => boolean;

export function isFlawed(line: Line): boolean {
  return 'fault' in line || Boolean(line.altered || line.unchained);
}

function byNumber(lines: readonly Line[]): Map<number, RecordLine> {
  const found = new Map<number, RecordLine>();
  for (const line of lines) {
    if ('record' in line && (found.get(line.record.n)?.altered ?? true))
      found.set(line.record.n, line);
  }
  return found;
}

/**
 * A copy with its holes and altered records made good from another. Two copies that share a head
 * share all play before it, and the donor is taken at its word that far.
 *
 *     own     0 1 ? 3 4 5 a b          mended  0 1 2 3 4 5 a b
 *     donor   0 1 2 3 4 5 6 7
 *                       ^ shared
 */
export function* mended(
  own: readonly Line[],
  donor: readonly Line[],
  givesWay: GivesWay = () => false,
): Work<readonly Line[]> {
  const vouched = own.every((line, n) => 'record' in line && line.sum && line.record.n === n);
  if (own === donor || donor.length === 0 || (vouched && !own.some(isFlawed))) return own;

  const [mine, theirs] = [byNumber(own), byNumber(donor)];
  const numbers = [...mine.keys()].sort((a, b) => a - b);
  const shared =
    numbers.findLast((n) => {
      const line = mine.get(n) as RecordLine;
      return line.record.kind === 'head' && sameRecord(line, theirs.get(n));
    }) ?? -1;
  // Past that head too, if nothing says that the two have parted: the hashes will tell if they have.
  const alike = numbers.every((n) => {
    const [line, other] = [mine.get(n) as RecordLine, theirs.get(n)];
    if (n <= shared || !other || line.altered || other.altered) return true;
    return line.sum !== undefined && line.sum === other.sum;
  });
  const sealed = [mine, theirs].every((side) => [...side.values()].some(({ sum }) => sum));
  const reach = alike && sealed ? (numbers.at(-1) as number) : shared;
  const proven = soundPart(donor).stored.length;

  function better(n: number): RecordLine | undefined {
    const [line, other] = [mine.get(n), theirs.get(n)];
    const same = line && sameRecord(line, other);
    if (!other || (n > reach && !same)) return line;
    if (!line || (line.altered && !other.altered)) return other;
    if (same || other.altered) return line;
    // Format 1 has no sum to say that a picture has been left out.
    const [lacks, otherLacks] = [line, other].map(({ record }) => lacksPicture(record));
    if (!line.sum && !other.sum && lacks !== otherLacks) return lacks ? other : line;
    return (other.sum ? n < proven : !line.sum && givesWay(line, other)) ? other : line;
  }

  const lines = new Map<number, Line>();
  for (const line of own) {
    if ('fault' in line && line.unknown && !theirs.has(line.unknown)) lines.set(line.unknown, line);
  }
  for (const n of new Set([...numbers, ...theirs.keys()])) {
    const line = better(n);
    if (line) lines.set(n, line);
  }
  const inOrder = [...lines].sort(([a], [b]) => a - b).map(([, line]) => line);
  return yield* collected(chained(inOrder), inOrder.length);
}
