import { checked } from '../../../src/base/fields';
import { Refusal, refuse } from '../../../src/base/refusal';
import { extraDice } from '../../../src/model/dice/modifier';
import { resolve } from '../../../src/model/dice/resolve';
import { rollCommand, type OpenRoll, type RollCommand } from '../../../src/model/dice/roll';
import { typedNumber } from '../../ui/forms/typed-number';

/** What has been typed for one roll. */
export interface RollEntry {
  text: string;
  naturalOne: boolean;
}

export type Reading = 'faces' | 'total';

/** A leading `=` makes any entry a called total. */
export function readingOf(text: string, usual: Reading): Reading {
  return text.trimStart().startsWith('=') ? 'total' : usual;
}

export function rollCommandFor(roll: OpenRoll, entry: RollEntry, usual: Reading): RollCommand {
  const { key, count } = roll;
  if (readingOf(entry.text, usual) === 'total') {
    const total = typedNumber(entry.text.replace('=', '')) ?? refuse('Enter the total.');
    return { type: 'Roll', key, total, naturalOne: entry.naturalOne };
  }
  if (entry.text.includes('+')) refuse('Leave out the bonus, or type = and the total.');
  const faces = entry.text.split(/[\s,;/]+/).flatMap((face) => typedNumber(face) ?? []);
  const spare = faces.length - count;
  // The faces of a trait's dice follow those of the d20.
  return spare > 0 && spare <= extraDice(roll).length
    ? { type: 'Roll', key, faces: faces.slice(0, count), extra: faces.slice(count) }
    : { type: 'Roll', key, faces };
}

/** A command for each roll that has something typed. A refusal's field is its roll's key. */
export function typedCommands(
  rolls: readonly OpenRoll[],
  entries: Record<string, RollEntry | undefined>,
  usual: Reading,
): RollCommand[] {
  return rolls.flatMap((roll) => {
    const entry = entries[roll.key];
    if (!entry?.text.trim()) return [];
    try {
      const command = checked(rollCommand, rollCommandFor(roll, entry, usual));
      // A trial, because a refusal of the whole batch would not say which roll was at fault.
      resolve(roll, command, () => () => 1);
      return command;
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(error.message, roll.key) : error;
    }
  });
}
