import { findNamed } from '../../../src/base/fields';
import type { CommandInput } from '../../../src/campaign/vocabulary';
import type { ImportedCharacter } from '../../../src/formats/party/read';
import type { Party } from '../../../src/model/party/character';

/** A name already in the party is that character again: only the sheet is taken from the file. */
export function importCommand(party: Party, imported: ImportedCharacter): CommandInput {
  const { hp, hitDice, exhaustion, ...sheet } = imported;
  const known = findNamed(party, sheet.name);
  if (!known) return { type: 'AddCharacter', sheet, hp, hitDice, exhaustion };
  const kept = { dice: known.dice, hireling: known.hireling || sheet.hireling };
  return { type: 'ReviseCharacter', who: known.id, sheet: { ...sheet, ...kept } };
}
