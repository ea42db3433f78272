import { findNamed, type Named } from '../base/fields';
import type { Of } from '../base/message';
import { refuse } from '../base/refusal';
import type { CoreCommand } from '../engine/state/core-commands';
import type { Play } from '../engine/state/play';
import { refuseLoops } from '../model/tables/table';

/** The rest of the list, once it is clear that `item` takes no name that is in use. */
function others<T extends Named>(
  list: readonly T[],
  item: T,
  kind: string,
  replaces?: string,
): T[] {
  const replaced = replaces === undefined ? undefined : findNamed(list, replaces);
  const rest = list.filter((each) => each !== replaced);
  const twin = findNamed(rest, item.name);
  if (twin) refuse(`There is already a ${kind} called ${twin.name}.`, `${kind}.name`);
  return rest;
}

export function saveRoute(play: Play, { route, replaces }: Of<CoreCommand, 'SaveRoute'>): void {
  others(play.state.routes, route, 'route', replaces);
  play.emit({ type: 'RouteSaved', route, replaces });
}

export function saveTable(play: Play, { table, replaces }: Of<CoreCommand, 'SaveTable'>): void {
  refuseLoops([...others(play.state.tables, table, 'table', replaces), table]);
  play.emit({ type: 'TableSaved', table, replaces });
}

export function removeMap(play: Play, hash: string): void {
  const map = play.state.maps.find((each) => each.hash === hash) ?? refuse('There is no such map.');
  play.emit({ type: 'MapRemoved', hash, name: map.name });
}
