import { sameJson } from '../base/copy';
import { attempt, Refusal } from '../base/refusal';
import type { Action } from '../campaign/action';
import type { Command } from '../campaign/vocabulary';
import { carryOver, type Carry, type Future } from './carry-over';
import { correctedKey, type VerdictCommand } from './claims';
import type { Contest, Recorded } from './contest';
import { adjusted, effectWords, isBlank, type Correction } from './correction';
import type { SetAside } from './rebase';
import { pastFrom, worthOf } from './worth';

/** What each recorded verdict was worth, which is the same for every preview of a contest. */
const recordedWorth = new WeakMap<Recorded, Correction>();

/**
 * Carries entries over as `carryOver` does, but a correction for another contested roll mends only
 * what that roll costs in the new future, and its verdict says so.
 */
export function reworking(
  { recorded, earlier }: Contest,
  action: Action,
  setAside: SetAside[],
): Carry {
  const reworked = new Map<Recorded, Command | string>();
  const [oldPast, newPast] = [pastFrom(earlier.before), pastFrom(earlier.before)];

  function rework(item: Recorded, next: Recorded, future: Future): Command | string {
    const given = carryOver(next, future);
    if (typeof given === 'string' || given.type !== 'Correct') return given;
    const verdict = item.entry.command as VerdictCommand;
    const played = recorded.slice(0, recorded.indexOf(item)).map(({ entry }) => entry);
    const was =
      recordedWorth.get(item) ?? worthOf(verdict, oldPast, [...earlier.entries, ...played]);
    recordedWorth.set(item, was);
    const now = worthOf(verdict, newPast, [...earlier.entries, ...action.entries]);
    if (sameJson(was, now)) return given;
    // Even a blank one stays in the log, so that a further replay can bring it back.
    const correction = adjusted(given, was, now);
    const why = isBlank(correction) ? 'it has nothing left to mend' : 'it is worked out again';
    if (!isBlank(given)) setAside.push({ entry: next.entry, why });
    return { ...given, ...correction };
  }

  return (item, future) => {
    const { command } = item.entry;
    const next = command.type === 'SettleContest' && recorded[recorded.indexOf(item) + 1];
    if (!next || correctedKey(next.entry.command) !== command.key)
      return reworked.get(item) ?? carryOver(item, future);
    const correction = rework(item, next, future);
    reworked.set(next, correction);
    const changed =
      typeof correction !== 'string' && correction.type === 'Correct'
        ? attempt(() => effectWords(action.state, correction))
        : [];
    return { ...command, changed: changed instanceof Refusal ? [] : changed };
  };
}
