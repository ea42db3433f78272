import { copyOf, without } from '../base/copy';
import { beginExploredDay, keepTrek } from '../engine/explore/evolve';
import type { JourneyEvent } from '../engine/state/core-events';
import type { State, JourneyState } from '../engine/state/state';
import type { EncounterEvent } from '../engine/steps/evolve-encounter';
import { ruleSet, type AllRules } from './registry';

type OnTheWay =
  | Exclude<JourneyEvent, { type: 'JourneyStarted' | 'Rerolled' } | EncounterEvent>
  | AllRules['event'];

export function evolveJourney(state: JourneyState, event: OnTheWay): void {
  const { journey } = state;
  switch (event.type) {
    case 'StepReached':
      journey.step = event.step;
      journey.rolled = [];
      journey.changes = {};
      if (journey.claims) delete journey.claims;
      return;
    case 'Rolled': {
      if (event.aside) return;
      const { key, check, who, total, margin, outcome } = event.roll;
      journey.rolled = [...journey.rolled, { key, check, who, total, margin, outcome }];
      return;
    }
    case 'RollsExcused':
      journey.excused = [...(journey.excused ?? []), ...event.keys];
      return;
    case 'RollChanged':
      journey.changes = { ...journey.changes, [event.key]: copyOf(event.changes) };
      return;
    case 'DayBegan':
      journey.day = event.day;
      state.today = event.date;
      return beginExploredDay(state);
    case 'DayEnded':
      return;
    case 'GuideNamed':
      journey.guide = event.who;
      return;
    case 'LegsChanged':
      journey.legs = copyOf(event.legs);
      return;
    case 'RoleDcSet':
      journey.roleDcs =
        event.dc === null
          ? without(journey.roleDcs, event.role)
          : { ...journey.roleDcs, [event.role]: event.dc };
      return;
    case 'JourneyHalted':
    case 'JourneyResumed':
      journey.halted = event.type === 'JourneyHalted';
      delete state.passing;
      return;
    case 'JourneyEnded': {
      keepTrek(state);
      state.lastProgress = { ...state.lastProgress, [journey.rules]: journey.progress };
      state.freeFrom = event.freeFrom;
      state.lineup = state.nextLineup ?? state.lineup;
      delete state.nextLineup;
      if (state.spent) state.spent = {};
      (state as State).journey = null;
      return;
    }
    case 'Surprised':
      if (journey.encounter)
        journey.encounter = { ...journey.encounter, surprised: [...event.who] };
      return;
    default:
      ruleSet(journey.rules).evolve(journey, event);
  }
}
