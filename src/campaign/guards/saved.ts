import { listed } from '../../base/phrases';
import type { Route } from '../../model/route/route';
import { usesOf } from '../queries/table-uses';
import type { Guard } from './guard';

function called(kind: string, users: readonly { name: string }[]): string[] {
  return users.map(({ name }) => `the ${kind} “${name}”`);
}

export const tableInUse: Guard = ({ command, after }) => {
  if (command.type !== 'RemoveTable') return undefined;
  const { journeys, routes, tables, prepared, grids } = usesOf(command.name, after);
  const users = [
    ...called('journey', journeys),
    ...called('route', routes),
    ...called('grid', grids),
    ...called('table', tables),
    ...prepared.flatMap(({ title, over }) => (over ? [] : `the prepared event “${title}”`)),
  ];
  if (users.length === 0) return undefined;
  return {
    text: `“${command.name}” is used by ${listed(users)}. Without it, those encounters have nothing to draw from.`,
    goAhead: 'Remove the table',
  };
};

export const mapInUse: Guard = ({ command, after: { journey, routes, grids = [] } }) => {
  if (command.type !== 'RemoveMap') return undefined;
  const isDrawn = ({ legs }: Route): boolean => legs.some(({ path }) => path?.map === command.hash);
  const users = [
    ...called('journey', journey && isDrawn(journey) ? [journey] : []),
    ...called('route', routes.filter(isDrawn)),
    ...called(
      'grid',
      grids.filter(({ over }) => over?.map === command.hash),
    ),
  ];
  if (users.length === 0) return undefined;
  return {
    text: `This map shows ${listed(users)}. The miles stay, but the lines can no longer be seen.`,
    goAhead: 'Remove the map',
  };
};
