import type { State } from '../campaign/state';
import type { CommandInput } from '../campaign/vocabulary';
import { nameKey } from '../fields';
import type { Route } from '../route/route';
import type { Table } from './table';

type Saved = Pick<State, 'tables' | 'routes'>;

function isNamed(name: string, other: string | undefined): boolean {
  return other !== undefined && nameKey(other) === nameKey(name);
}

/** The saved tables and routes that roll on the table of this name. */
export function usesOf(
  name: string,
  { tables, routes }: Saved,
): { tables: Table[]; routes: Route[] } {
  return {
    tables: tables.filter(({ rows }) => rows.some((row) => isNamed(name, row.table))),
    routes: routes.filter(({ legs }) =>
      legs.some((leg) => isNamed(name, leg.dayTable) || isNamed(name, leg.nightTable)),
    ),
  };
}

/** Saves an edited table. If it was renamed, whatever rolled on it follows it to the new name. */
export function commandsToRevise(old: string, table: Table, saved: Saved): CommandInput[] {
  const save: CommandInput = { type: 'SaveTable', table, replaces: old };
  if (old === table.name) return [save];

  const follow = (name?: string): string | undefined => (isNamed(old, name) ? table.name : name);
  const { tables, routes } = usesOf(old, saved);
  return [
    save,
    ...tables.map((user): CommandInput => {
      const rows = user.rows.map((row) => ({
        ...row,
        table: follow(row.table),
        text: follow(row.text) ?? '',
      }));
      return { type: 'SaveTable', table: { ...user, rows }, replaces: user.name };
    }),
    ...routes.map((user): CommandInput => {
      const legs = user.legs.map((leg) => ({
        ...leg,
        dayTable: follow(leg.dayTable),
        nightTable: follow(leg.nightTable),
      }));
      return { type: 'SaveRoute', route: { ...user, legs }, replaces: user.name };
    }),
  ];
}
