import { nameKey } from '../base/fields';
import type { Command } from '../campaign/vocabulary';
import { movesTheStory } from './carry-over';
import type { Contest, Recorded } from './contest';

function tablesNamedBy(command: Command): string[] {
  if (command.type === 'RemoveTable') return [command.name];
  if (command.type !== 'SaveTable') return [];
  return [command.table.name, command.replaces ?? command.table.name];
}

/**
 * The entries that made and edited tables of new names since play last moved on. Nothing recorded
 * depends on those tables, so a replay may have them as soon as it needs them.
 */
export function newTables({ before, recorded, roll }: Contest): Recorded[] {
  const last = recorded.findLastIndex(({ entry }) => movesTheStory(entry.command, roll.key));
  const older = new Set(before.tables.map(({ name }) => nameKey(name)));
  return recorded.filter(({ entry }, index) => {
    const names = tablesNamedBy(entry.command).map(nameKey);
    if (index > last && !names.some((name) => older.has(name))) return names.length > 0;
    for (const name of names) older.add(name);
    return false;
  });
}
