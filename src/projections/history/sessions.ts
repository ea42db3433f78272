import type { Tree } from './branches';
import type { Survey } from './survey';

/**
 * The game session of each entry on any branch, by record number, or 0 where its start is not read
 * yet. What is entered between two goes with the earlier, and before any with the first.
 */
export function sessionNumbers({ listed, from, to }: Survey): Int32Array {
  const numbers = new Int32Array(to);
  for (let n = from; n < to; n++) {
    const each = listed[n];
    if (!each) continue;
    const started = each.entry?.events.find((event) => event.type === 'SessionStarted');
    numbers[n] = started?.number ?? (each.parent === null ? 1 : (numbers[each.parent] ?? 0));
  }
  return numbers;
}

/** The latest titles of the present branch's game sessions, by number. */
export function sessionTitles({ branches }: Tree): Map<number, string | undefined> {
  const titles = new Map<number, string | undefined>();
  for (const { entry } of branches.find(({ fate }) => fate === 'present')?.own ?? []) {
    const event = entry?.events.at(-1);
    if (event?.type === 'SessionStarted' || event?.type === 'SessionTitled')
      titles.set(event.number, event.title);
  }
  return titles;
}
