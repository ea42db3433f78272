import { collected, inSlices, type Work } from '../../base/work';
import { fresh, seal, unsealed, type Unsealed } from '../format/codec';
import { checkRecordCount } from '../format/file';
import { renumbered } from '../format/links';
import {
  labelRecords,
  lacksPicture,
  parentOf,
  type Label,
  type WrittenRecord,
} from '../format/records';
import { lastHead, sameRecord, summaryOf, upgraded, type StoredHistory } from './history';

/*
 * A record is known by its content and by that of the records it links to, whatever its number. Two
 * copies that have grown apart are then branches of one tree, and the join holds each record once:
 *
 *   earlier   0 1 2 3 a b            joined   0 1 2 3 a b x y [name of b]
 *   later     0 1 2 3 x y
 *
 * The copy that was played last goes last, and so is the present. Nothing depends on which computer
 * joins them, or when, so both come to the same campaign and have nothing more to exchange.
 */

/** Names the branch on which play ended at a real time. */
export type BranchNamer = (at: number) => string;

type Naming = Extract<Label['event'], { type: 'BranchNamed' }>;

/** A copy, with each record's number in the other copy, if it is there. */
interface Side {
  history: StoredHistory;
  twins: (number | undefined)[];
}

function contentOf(record: WrittenRecord, identities: readonly number[]): string {
  if (record.kind === 'campaign') return 'header';
  if (record.kind === 'image') return `${record.hash} ${lacksPicture(record)}`;
  const linked = renumbered(record, 0, identities);
  if (linked.kind === 'label' && 'apart' in linked.event) {
    // The name tells the time where the join was made, which may be another zone.
    return JSON.stringify({ ...linked, event: { ...linked.event, name: '' } });
  }
  return JSON.stringify(linked);
}

function* matched(a: StoredHistory, b: StoredHistory): Work<[Side, Side]> {
  const known = new Map<string, number>();
  function* identify(history: StoredHistory): Work<number[]> {
    const identities: number[] = [];
    yield* inSlices(history, ({ record }) => {
      const content = contentOf(record, identities);
      if (!known.has(content)) known.set(content, known.size);
      identities.push(known.get(content) as number);
    });
    return identities;
  }
  const [inA, inB] = [yield* identify(a), yield* identify(b)];
  // A record can be in one copy twice, and each is matched once.
  const places: number[][] = [];
  for (let n = inB.length - 1; n >= 0; n--) (places[inB[n] as number] ??= []).push(n);
  const twinsOfA = inA.map((identity) => places[identity]?.pop());
  const twinsOfB: Side['twins'] = inB.map(() => undefined);
  for (const [n, twin] of twinsOfA.entries()) if (twin !== undefined) twinsOfB[twin] = n;
  return [
    { history: a, twins: twinsOfA },
    { history: b, twins: twinsOfB },
  ];
}

const addsNothing = ({ twins }: Side): boolean => !twins.includes(undefined);

function beginsWith(history: StoredHistory, start: StoredHistory): boolean {
  const last = start.at(-1);
  const other = history[start.length - 1];
  if (last?.sum && other?.sum && !last.altered && !other.altered) return last.sum === other.sum;
  return start.every((stored, n) => sameRecord(stored, history[n]));
}

/** When the campaign was last moved on this side alone. A rename, say, is no play. */
function playedAt({ history, twins }: Side): number {
  let [at, tip]: [number, number | null] = [-1, null];
  for (const { record } of history) {
    if (record.kind !== 'head') continue;
    if (record.tip !== tip && twins[record.n] === undefined) at = record.at;
    tip = record.tip;
  }
  return at;
}

function isEarlier(a: Side, b: Side): boolean {
  const gap = playedAt(a) - playedAt(b) || lastHead(a.history).at - lastHead(b.history).at;
  return gap === 0 ? String(a.history.at(-1)?.sum) < String(b.history.at(-1)?.sum) : gap < 0;
}

/** The entries that lead to where the campaign stands. */
function presentOf(history: StoredHistory): Set<number> {
  const entries = new Set<number>();
  for (let n = lastHead(history).tip; n !== null; n = parentOf(history[n]?.record)) {
    entries.add(n);
  }
  return entries;
}

function namings(history: StoredHistory): (Naming & Pick<Label, 'at'>)[] {
  return history.flatMap(({ record }) =>
    record.kind === 'label' && record.event.type === 'BranchNamed'
      ? [{ ...record.event, at: record.at }]
      : [],
  );
}

/** Names the line that the earlier copy stood on, if the later one has never seen it. */
function nameApart({ history, twins }: Side, namer: BranchNamer): Naming | undefined {
  const head = lastHead(history);
  if (head.tip === null || twins[head.tip] !== undefined) return undefined;
  const line = presentOf(history);
  const given = namings(history).findLast(
    ({ entry, apart }) => !apart && line.has(entry) && twins[entry] === undefined,
  );
  return { type: 'BranchNamed', entry: head.tip, name: given?.name ?? namer(head.at), apart: true };
}

function* union(earlier: Side, later: Side, namer: BranchNamer): Generator<Unsealed> {
  let next = earlier.history.length;
  const numbers: number[] = [];
  let head = lastHead(later.history);
  for (const [n, stored] of later.history.entries()) {
    const twin = later.twins[n];
    // The last head says where the campaign stands, so it comes last even if it has come before.
    if (twin !== undefined && n < later.history.length - 1) {
      numbers.push(twin);
      continue;
    }
    numbers.push(next);
    const record = renumbered(stored.record, next, numbers);
    yield { record, value: renumbered(unsealed(stored).value, next++, numbers) };
    if (record.kind === 'head') head = record;
  }

  const naming = nameApart(earlier, namer);
  if (naming) {
    // The label has the time of the play that it names, by which it is known in any copy.
    const [label] = labelRecords(head, naming, lastHead(earlier.history).at);
    head = { ...head, n: label.n + 1 };
    yield* [label, head].map(fresh);
  }

  // Play that came after the other copy was deleted must not vanish into the bin.
  const revived =
    playedAt(later) > lastHead(earlier.history).at && !summaryOf(later.history).binned;
  if (revived && summaryOf(earlier.history).binned) {
    yield* labelRecords(head, { type: 'CampaignRestored' }, head.at).map(fresh);
  }
}

/** All that either of two copies holds: `b` itself if that has it all, else `a` if that has. */
export function* join(a: StoredHistory, b: StoredHistory, namer: BranchNamer): Work<StoredHistory> {
  if (beginsWith(b, a)) return b;
  if (beginsWith(a, b)) return a;
  const sides = yield* matched(a, b);
  if (addsNothing(sides[0])) return b;
  if (addsNothing(sides[1])) return a;

  for (const side of sides) side.history = yield* upgraded(side.history);
  const [earlier, later] = isEarlier(...sides) ? sides : [sides[1], sides[0]];
  const added = seal(union(earlier, later, namer), earlier.history.at(-1)?.sum);
  const joined = [...earlier.history, ...(yield* collected(added, later.history.length))];
  checkRecordCount(joined.length);
  return joined;
}

/** Where `past` stood, by the numbers of `present`. Nothing if that no longer holds all of it. */
export function* tipWithin(
  present: StoredHistory,
  past: StoredHistory,
): Work<number | null | undefined> {
  const { tip } = lastHead(past);
  if (beginsWith(present, past)) return tip;
  const [side] = yield* matched(past, present);
  // Either may lack a picture that the other has, which is no difference in play.
  const isHeld = ({ record }: StoredHistory[number], n: number): boolean =>
    record.kind === 'image' || side.twins[n] !== undefined;
  if (!past.every(isHeld)) return undefined;
  return tip === null ? null : side.twins[tip];
}

/** The names of the lines of play that joins have left aside since `before`. */
export function newlyApart(before: StoredHistory, now: StoredHistory): string[] {
  const known = new Set(namings(before).flatMap(({ apart, at }) => (apart ? [at] : [])));
  const added = namings(now).filter(({ apart, at }) => apart && !known.has(at));
  const present = added.length > 0 ? presentOf(now) : new Set();
  return added.filter(({ entry }) => !present.has(entry)).map(({ name }) => name);
}
