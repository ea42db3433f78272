import { beginAction } from '../campaign/action';
import { rollIn, type Entry } from '../campaign/entry';
import { workingCopy, type State } from '../engine/state/state';
import { applyEntry } from '../log/ledger/lineage';
import type { Roll, RollCommand } from '../model/dice/roll';
import {
  claimsAfter,
  correctedKey,
  seek,
  standingClaims,
  type Claims,
  type VerdictCommand,
} from './claims';
import { recordedFrom, type Recorded } from './contest';
import { difference, type Correction } from './correction';
import { retrace } from './rebase';
import { assumeTheRest, stepThrough } from './stepping';

/** The state after the first `count` entries of one story, which only ever grows. */
type Past = (entries: readonly Entry[], count: number) => State;

/** Verdicts are met in order, so each folds on from the last, and not from the start. */
export function pastFrom(from: State): Past {
  let [state, folded] = [workingCopy(from), 0];
  return (entries, count) => {
    if (count < folded) [state, folded] = [workingCopy(from), 0];
    while (folded < count) applyEntry(state, entries[folded++] as Entry);
    return workingCopy(state);
  };
}

/**
 * What a verdict given after `entries` is worth to the party. Claims can overlap, as when either of
 * two would have saved the same supper. So it is the difference between two stories without any
 * correction: that in which all standing claims came true, before the verdict and after it.
 */
export function worthOf(
  verdict: VerdictCommand,
  past: Past,
  entries: readonly Entry[],
): Correction {
  const sought = new Set([verdict.key]);
  let start = entries.length;
  while (start > 0 && sought.size > 0) seek(sought, entries[--start] as Entry);
  const before = past(entries, start);
  const since = entries.slice(start);
  const { recorded, present } = recordedFrom(before, since);

  function story(claims: Claims): State {
    const action = beginAction({ state: before, tip: null, next: 0, at: 0, unwatched: true });
    const told = recorded.flatMap((item) => asClaimed(item, claims));
    assumeTheRest(stepThrough(retrace(told, action), action, present));
    return action.state;
  }

  const claims = standingClaims(since);
  return difference(story(claims), story(claimsAfter(claims, verdict)));
}

function asClaimed(item: Recorded, claims: Claims): Recorded[] {
  const { entry } = item;
  if (correctedKey(entry.command)) return [];
  const roll = claims.get(rollIn(entry)?.key ?? '');
  if (!roll) return [item];
  const { key, changes } = roll;
  return [
    { ...item, entry: { ...entry, command: { type: 'ChangeRoll', key, changes }, events: [] } },
    {
      ...item,
      // The question as it was put then knew nothing of the claim's changes.
      question: null,
      entry: { ...entry, command: commandFor(roll), events: [{ type: 'Rolled', roll }] },
    },
  ];
}

function commandFor({ key, called, total, kept, faces, real, attempt }: Roll): RollCommand {
  return called
    ? { type: 'Roll', key, total, naturalOne: kept === 1 }
    : { type: 'Roll', key, faces: faces.slice(0, real), fill: true, attempt };
}
