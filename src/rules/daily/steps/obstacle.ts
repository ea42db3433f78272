import { refuse } from '../../../base/refusal';
import { askGroup, dcOn } from '../../../engine/steps/ask';
import { passed } from '../../../model/dice/outcome';
import type { OpenRoll, Roll } from '../../../model/dice/roll';
import { checksOf } from '../state/checks';
import { legUnderfoot } from '../state/distance';
import type { DailyCommand } from '../state/messages';
import type { DailyPlay, DailyState } from '../state/progress';
import { travellers } from '../state/roles';
import { ROLES } from '../state/terms';

export function callObstacle(play: DailyPlay, called: DailyCommand): void {
  if (rolls(play.state).length > 0) refuse('The Travellers are already facing an obstacle.');
  if (travellers(play.state).length === 0) refuse('Nobody is a Traveller today.');
  play.emit({ ...called, type: 'ObstacleMet' });
}

export function rolls(state: DailyState): OpenRoll[] {
  const { obstacle, today } = state.journey.progress;
  if (!obstacle) return [];
  return askGroup(state, travellers(state), {
    what: `obstacle/${today.obstacles}`,
    check: checksOf(state.journey).obstacle,
    on: legUnderfoot(state.journey),
    skills: [obstacle.ability],
    dc:
      obstacle.dc === undefined
        ? dcOn(state.journey, legUnderfoot(state.journey), ROLES.traveller)
        : { value: obstacle.dc, source: obstacle.what ?? 'the DM’s call' },
  });
}

export function rolled(play: DailyPlay, { outcome }: Roll): void {
  play.emit({ type: 'ObstacleFaced', passed: passed(outcome) });
}
