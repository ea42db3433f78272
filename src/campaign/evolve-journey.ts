import { copyOf } from '../copy';
import { ruleSet, type AllRules } from '../rules/registry';
import type { JourneyEvent } from './core-events';
import type { State, Trip } from './state';

type OnTheWay = Exclude<JourneyEvent, { type: 'JourneyStarted' | 'Rerolled' }> | AllRules['event'];

export function evolveJourney(trip: Trip, event: OnTheWay): void {
  const { journey } = trip;
  switch (event.type) {
    case 'StepReached':
      journey.step = event.step;
      journey.rolled = [];
      journey.changes = {};
      return;
    case 'Rolled': {
      if (event.aside) return;
      const { key, check, who, total, margin, outcome } = event.roll;
      journey.rolled = [...journey.rolled, { key, check, who, total, margin, outcome }];
      return;
    }
    case 'RollChanged':
      journey.changes = { ...journey.changes, [event.key]: copyOf(event.changes) };
      return;
    case 'DayBegan':
      journey.day = event.day;
      trip.today = event.date;
      return;
    case 'DayEnded':
      return;
    case 'GuideNamed':
      journey.guide = event.who;
      return;
    case 'LegsChanged':
      journey.legs = copyOf(event.legs);
      return;
    case 'RoleDcSet':
      journey.roleDcs = { ...journey.roleDcs, [event.role]: event.dc ?? 0 };
      if (event.dc === null) delete journey.roleDcs[event.role];
      return;
    case 'JourneyHalted':
    case 'JourneyResumed':
      journey.halted = event.type === 'JourneyHalted';
      return;
    case 'JourneyEnded': {
      const state: State = trip;
      state.habits = { ...state.habits, [journey.rules]: journey.progress };
      state.freeFrom = event.freeFrom;
      state.journey = null;
      return;
    }
    case 'EncounterBegan': {
      const { key, when, cause, table } = event;
      journey.encounter = { key, when, cause, table, surprised: [], drawn: null };
      return;
    }
    case 'Surprised':
      if (journey.encounter)
        journey.encounter = { ...journey.encounter, surprised: [...event.who] };
      return;
    case 'EncounterDrawn': {
      const drawn = { attempt: event.thrown.attempt, row: event.row, text: event.text };
      if (journey.encounter)
        journey.encounter = { ...journey.encounter, table: event.table, drawn };
      return;
    }
    case 'EncounterEnded':
      journey.encounter = null;
      return;
    default:
      ruleSet(journey.rules).evolve(journey, event);
  }
}
