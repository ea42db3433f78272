import { refuse } from '../../base/refusal';
import { onJourney, type State } from '../../engine/state/state';
import { WAYS, type Leg } from '../../model/route/leg';
import { outlookOf } from '../pending';
import { refuseCutBehind } from '../queries/trail';
import type { Command } from '../vocabulary';
import type { Guard } from './guard';

export const cutBehind: Guard = ({ before, command }) => {
  if (command.type === 'ChangeLegs' && onJourney(before)) refuseCutBehind(before, command.legs);
  return undefined;
};

/** The legs that a command brings, if their speeds count. They do only where a leg is measured in days. */
function timedLegs(command: Command, after: State): readonly Leg[] {
  if (command.type === 'SaveRoute') return command.route.legs;
  if (command.type !== 'StartJourney' && command.type !== 'ChangeLegs') return [];
  return onJourney(after) && outlookOf(after).unit === 'days' ? command.legs : [];
}

/** A way with a range of speeds takes no other. A leg that is being kept as it was may stay. */
export const riverSpeed: Guard = ({ before, command, after }) => {
  const old =
    command.type === 'SaveRoute' ? before.routes.flatMap(({ legs }) => legs) : before.journey?.legs;
  const isOld = (leg: Leg): boolean =>
    !!old?.some(
      ({ name, way, speed }) => name === leg.name && way === leg.way && speed === leg.speed,
    );
  timedLegs(command, after).forEach((leg, index) => {
    const way = WAYS.find(({ id }) => id === leg.way);
    if (!way || !('fastest' in way) || isOld(leg)) return;
    if (leg.speed >= way.speed && leg.speed <= way.fastest) return;
    refuse(
      `Upstream is ${way.speed} to ${way.fastest} miles a day. For another speed, choose “other”.`,
      `legs.${index}.speed`,
    );
  });
  return undefined;
};
