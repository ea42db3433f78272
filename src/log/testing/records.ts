import { firstRecords, labelRecords, type Head, type LogRecord } from '../format/records';

export const ID = '3f0c2a52-7a1e-4b7c-9d55-0a6f1c2b9e11';

export function newRecords(name = 'The Salt Road', id = ID): LogRecord[] {
  return firstRecords({ id, seed: 'salt', name, at: 1_000 });
}

/** One action after `head`: an entry, and the head that makes it count. */
export function action(head: Head, text: string): LogRecord[] {
  const n = head.n + 1;
  // Different play is done at different times.
  const at =
    head.at + ([...text].reduce((sum, letter) => sum * 3 + letter.charCodeAt(0), 1) % 9973);
  return [
    {
      kind: 'entry',
      n,
      at,
      parent: head.tip,
      day: 0,
      command: { type: 'WriteNote', text, secret: true },
      events: [],
    },
    { kind: 'head', n: n + 1, at, tip: n, undo: head.n, redo: null },
  ];
}

export function played(records: readonly LogRecord[], ...texts: string[]): LogRecord[] {
  const all = [...records];
  for (const text of texts) all.push(...action(all.at(-1) as Head, text));
  return all;
}

export function renamed(records: readonly LogRecord[], name: string): LogRecord[] {
  const head = records.at(-1) as Head;
  return [...records, ...labelRecords(head, { type: 'CampaignRenamed', name }, head.at + 1)];
}

/** The file that release 1 would write of records that it knew. */
export function formatOneText(records: readonly LogRecord[]): string {
  return records
    .map(
      (record) =>
        `${JSON.stringify(record.kind === 'campaign' ? { ...record, format: 1 } : record)}\n`,
    )
    .join('');
}
