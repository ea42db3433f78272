import { nameKey } from '../../base/fields';
import { refuse } from '../../base/refusal';
import type { State } from '../../engine/state/state';
import type { HexGrid, Land } from '../../model/hex/grid';
import { typedHex } from '../../model/hex/hex';
import { preparedForm, type Prepared } from '../../model/prep/prepared';
import type { Route } from '../../model/route/route';
import type { Table } from '../../model/tables/table';
import type { CommandInput } from '../vocabulary';

type Saved = Pick<
  State,
  'tables' | 'routes' | 'journey' | 'prepared' | 'pages' | 'party' | 'grids'
>;

function isNamed(name: string, other: string | undefined): boolean {
  return other !== undefined && nameKey(other) === nameKey(name);
}

interface Uses {
  tables: Table[];
  routes: Route[];
  /** At most one: the journey under way. */
  journeys: Route[];
  prepared: Prepared[];
  grids: HexGrid[];
}

/** Whatever rolls on the table of this name. */
export function usesOf(
  name: string,
  { tables, routes, journey, prepared, grids = [] }: Saved,
): Uses {
  const meetsIt = (leg: Land): boolean =>
    isNamed(name, leg.dayTable) || isNamed(name, leg.nightTable);
  return {
    tables: tables.filter(({ rows }) => rows.some((row) => isNamed(name, row.table))),
    routes: routes.filter(({ legs }) => legs.some(meetsIt)),
    journeys: !journey?.exploring && journey?.legs.some(meetsIt) ? [journey] : [],
    grids: grids.filter(({ brushes, key }) => [...brushes, ...Object.values(key)].some(meetsIt)),
    prepared: prepared.filter(({ table }) => isNamed(name, table)),
  };
}

/** Saves an edited table. If it was renamed, whatever rolled on it follows it to the new name. */
export function commandsToRevise(old: string, table: Table, saved: Saved): CommandInput[] {
  const save: CommandInput = { type: 'SaveTable', table, replaces: old };
  if (old === table.name) return [save];

  const follow = (name?: string): string | undefined => (isNamed(old, name) ? table.name : name);
  const { tables, routes, journeys, prepared, grids } = usesOf(old, saved);
  const uses = (land: Land): boolean =>
    isNamed(old, land.dayTable) || isNamed(old, land.nightTable);
  const followed = <T extends Land>(land: T): T => ({
    ...land,
    dayTable: follow(land.dayTable),
    nightTable: follow(land.nightTable),
  });
  if (journeys[0] && !isNamed(old, table.name))
    refuse(`“${journeys[0].name}” uses this table. Rename it once the journey is over.`, 'name');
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
    ...prepared.map((user): CommandInput => ({
      type: 'SavePrepared',
      id: user.id,
      prepared: { ...preparedForm(user, saved), table: table.name },
    })),
    ...grids.flatMap(({ id: grid, brushes, key }): CommandInput[] => {
      const entries = Object.entries(key).flatMap(([number, keyed]) =>
        uses(keyed) ? { hex: typedHex(number), keyed: followed(keyed) } : [],
      );
      return [
        ...brushes
          .filter(uses)
          .map(
            (brush) => ({ type: 'SaveBrush', grid, id: brush.id, brush: followed(brush) }) as const,
          ),
        ...(entries.length > 0 ? [{ type: 'KeyHexes' as const, grid, entries }] : []),
      ];
    }),
    ...routes.map((user): CommandInput => {
      const legs = user.legs.map(followed);
      return { type: 'SaveRoute', route: { ...user, legs }, replaces: user.name };
    }),
  ];
}
