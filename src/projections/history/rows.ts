import type { Branch, Tree } from './branches';
import type { Listed } from './survey';

export interface DayRow {
  kind: 'day';
  day: number;
  /** The entry that comes under it. */
  first: number;
}

export type HistoryRow = DayRow | Branch | Listed;

export interface Showing {
  /** Without it, every entry is shown. */
  sieve?: (listed: Listed) => boolean;
  unfolded(branch: Branch): boolean;
}

/**
 * The history as one list, oldest first. Another branch stands where it leaves its parent: a row
 * for the branch, then its entries. A filter looks into every branch, and lists only what passes.
 * A note of the present's that was written for another date stands at the end of that date.
 */
export function rowsOf({ branches }: Tree, { sieve, unfolded }: Showing): HistoryRow[] {
  const roots = branches.filter(({ parent }) => !parent);
  const leaving = new Map<number | null, Branch[]>();
  for (const branch of branches) {
    if (!branch.parent) continue;
    const others = leaving.get(branch.fork);
    if (others) others.push(branch);
    else leaving.set(branch.fork, [branch]);
  }

  const rows: HistoryRow[] = [];
  let day: number | undefined;
  const headed = new Set<Branch>();
  const dated = (branches.find(({ fate }) => fate === 'present')?.own ?? [])
    .filter((listed) => dateOf(listed) !== listed.day && (!sieve || sieve(listed)))
    .sort((a, b) => dateOf(a) - dateOf(b));
  const moved = new Set(dated);

  function turnTo(date: number, first: number): void {
    if (date !== day) rows.push({ kind: 'day', day: (day = date), first });
  }

  function notesBefore(date: number): void {
    for (let note; (note = dated[0]) && dateOf(note) < date; dated.shift()) {
      turnTo(dateOf(note), note.n);
      rows.push(note);
    }
  }

  // A stack, as branches may nest without limit. The newest lie deepest, and so come last.
  const open = roots.map((branch) => ({ branch, next: 0 }));
  for (let top; (top = open.at(-1));) {
    const { branch } = top;
    const listed = branch.own[top.next++];
    const aside = branch.fate !== 'present';
    if (!listed) {
      open.pop();
    } else if (aside && !sieve && !unfolded(branch)) {
      rows.push(branch);
      open.pop();
    } else {
      if (!moved.has(listed) && (!sieve || sieve(listed))) {
        if (!aside) notesBefore(listed.day);
        turnTo(listed.day, listed.n);
        if (aside && !headed.has(branch)) {
          headed.add(branch);
          rows.push(branch);
        }
        rows.push(listed);
      }
      for (const side of leaving.get(listed.n) ?? []) open.push({ branch: side, next: 0 });
    }
  }
  notesBefore(Infinity);
  return rows;
}

function dateOf({ entry, day }: Listed): number {
  return entry?.command.type === 'WriteNote' ? (entry.command.day ?? day) : day;
}

export function rowKey(row: HistoryRow): string {
  if (row.kind === 'entry') return String(row.n);
  return row.kind === 'day' ? `day ${row.first}` : `branch ${row.tip}`;
}

/** The nearest entry above or below a place in the list. */
export function entryRowNear(
  rows: readonly HistoryRow[],
  place: number,
  by: 1 | -1,
): Listed | undefined {
  for (let at = place + by, row; (row = rows[at]); at += by) if (row.kind === 'entry') return row;
  return undefined;
}

/** The present's first entry on or after a day, or its last. Nothing while older ones might be. */
export function firstOnDay({ branches }: Tree, day: number, whole: boolean): number | undefined {
  const own = branches.find(({ fate }) => fate === 'present')?.own ?? [];
  const first = own.find((each) => each.day >= day && dateOf(each) === each.day) ?? own.at(-1);
  return whole || first !== own[0] ? first?.n : undefined;
}
