import { parentOf, type WrittenRecord } from './records';

// Joining two copies numbers records afresh. A record may hold another's number only in these fields.

type Link = [name: string, n: number | null, kind: 'entry' | 'head'];

function links(record: WrittenRecord): Link[] {
  if (record.kind === 'entry' || record.kind === 'variant') {
    return [
      ['parent', parentOf(record), 'entry'],
      ['replays', record.replays ?? null, 'entry'],
    ];
  }
  if (record.kind === 'label' && record.event.type === 'BranchNamed') {
    return [['entry', record.event.entry, 'entry']];
  }
  if (record.kind !== 'head') return [];
  return [
    ['tip', record.tip, 'entry'],
    ['undo', record.undo, 'head'],
    ['redo', record.redo, 'head'],
  ];
}

/** Why a record cannot follow those before it. Links only point backwards, so no walk can loop. */
export function placeFault(
  record: WrittenRecord,
  before: readonly Pick<WrittenRecord, 'kind'>[],
): string | undefined {
  if (record.n !== before.length) return `record ${before.length} should come here`;
  if ((record.kind === 'campaign') !== (record.n === 0)) return 'the header must come first, once';
  const kindAt = (n: number): string | undefined =>
    before[n]?.kind === 'variant' ? 'entry' : before[n]?.kind;
  const broken = links(record).find(([, n, kind]) => n !== null && kindAt(n) !== kind);
  return broken && `its “${broken[0]}” is not an earlier ${broken[2]}`;
}

/** The record as number `n`, with each link led to the number that `numbers` has for it. */
export function renumbered(
  record: WrittenRecord,
  n: number,
  numbers: readonly number[],
): WrittenRecord {
  const moved = Object.fromEntries(
    links(record).flatMap(([name, to]) => (to === null ? [] : [[name, numbers[to]]])),
  );
  return record.kind === 'label'
    ? { ...record, n, event: { ...record.event, ...moved } }
    : { ...record, n, ...moved };
}
