import type { Of } from '../base/message';
import { rollIn, type Entry } from '../campaign/entry';
import type { Command } from '../campaign/vocabulary';
import type { Roll } from '../model/dice/roll';

export type VerdictCommand = Of<Command, 'SettleContest'>;

/** The key of the contested roll that a command makes up for. */
export function correctedKey(command: Command | undefined): string | undefined {
  return command?.type === 'Correct' && command.why === 'contest' ? command.tie : undefined;
}

/** The key of the roll that a command is a verdict on, or a verdict's correction for. */
export function verdictKey(command: Command): string | undefined {
  return command.type === 'SettleContest' ? command.key : correctedKey(command);
}

/** The rolls that the party has been corrected for, as they were claimed, by key. */
export type Claims = ReadonlyMap<string, Roll>;

export function claimsAfter(claims: Claims, { key, verdict, claimed }: VerdictCommand): Claims {
  const after = new Map(claims);
  if (verdict === 'kept' && claimed) after.set(key, claimed);
  else after.delete(key);
  return after;
}

/** A verdict counts here only with its correction, which is always the next entry. */
export function standingClaims(entries: readonly Entry[]): Claims {
  return entries.reduce<Claims>(
    (claims, { command }, index) =>
      command.type === 'SettleContest' && correctedKey(entries[index + 1]?.command) === command.key
        ? claimsAfter(claims, command)
        : claims,
    new Map(),
  );
}

/**
 * For reading entries backwards. Takes note of one in `sought`, the rolls that have been corrected
 * for and are yet to be met. Once that is empty, no correction reaches further back.
 */
export function seek(sought: Set<string>, entry: Entry): void {
  const corrected = correctedKey(entry.command);
  if (corrected) sought.add(corrected);
  else sought.delete(rollIn(entry)?.key ?? '');
}
