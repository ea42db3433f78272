import type { Action } from '../campaign/action';
import { keysOf } from '../campaign/pending';
import type { Future } from './carry-over';
import type { Recorded } from './contest';

export interface NewFuture extends Future {
  /** Takes note of where the action now stands. It is due after every command. */
  update(): void;
}

/** Keeps track of which recorded questions and days a replay has come to. */
export function trackFuture(
  recorded: readonly Recorded[],
  action: Action,
  contested?: string,
): NewFuture {
  const unasked = new Set(recorded.flatMap(({ question }) => keysOf(question)));
  const lastDays = new Map<number, number>();

  function update(): void {
    for (const key of keysOf(action.question)) unasked.delete(key);
    const { journey } = action.state;
    if (journey) lastDays.set(journey.number, journey.day);
    // An encounter has begun before its question is put, while the surprise rolls are open.
    if (journey?.encounter) unasked.delete(journey.encounter.key);
  }

  update();
  return {
    get state() {
      return action.state;
    },
    contested,
    lacks: (key) => unasked.has(key),
    asks: (key) => action.question?.key === key,
    reached: ({ journey, day }) => day === Infinity || day <= (lastDays.get(journey) ?? -1),
    update,
  };
}
