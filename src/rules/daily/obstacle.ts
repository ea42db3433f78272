import { passed } from '../../dice/outcome';
import type { OpenRoll, Roll } from '../../dice/roll';
import { refuse } from '../../refusal';
import { askGroup, dcOn } from '../ask';
import { CHECKS } from './checks';
import { legUnderfoot } from './distance';
import type { DailyCommand } from './messages';
import type { DailyPlay, DailyTrip } from './progress';
import { travellers } from './roles';

export function callObstacle(play: DailyPlay, called: DailyCommand): void {
  if (rolls(play.state).length > 0) refuse('The Travellers are already facing an obstacle.');
  if (travellers(play.state).length === 0) refuse('Nobody is a Traveller today.');
  play.emit({ ...called, type: 'ObstacleMet' });
}

export function rolls(trip: DailyTrip): OpenRoll[] {
  const { obstacle, today } = trip.journey.progress;
  if (!obstacle) return [];
  return askGroup(trip, travellers(trip), {
    what: `obstacle/${today.obstacles}`,
    check: CHECKS.obstacle,
    skills: [obstacle.ability],
    dc:
      obstacle.dc === undefined
        ? dcOn(trip.journey, legUnderfoot(trip.journey), 'Traveller')
        : { value: obstacle.dc, source: obstacle.what ?? 'the DM’s call' },
  });
}

export function rolled(play: DailyPlay, { outcome }: Roll): void {
  play.emit({ type: 'ObstacleFaced', passed: passed(outcome) });
}
