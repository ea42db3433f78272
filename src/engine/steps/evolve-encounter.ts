import { copyOf } from '../../base/copy';
import type { Of } from '../../base/message';
import type { JourneyEvent } from '../state/core-events';
import { openEncounter, type Encounter, type State } from '../state/state';

export type EncounterEvent = Of<
  JourneyEvent,
  'EncounterBegan' | 'EncounterDrawn' | 'EncounterEnded'
>;

export function evolveEncounter(state: State, event: EncounterEvent): void {
  const { journey, called } = state;
  function put(encounter: Encounter | null, isCalled: boolean): void {
    if (isCalled && encounter) state.called = encounter;
    else if (isCalled) delete state.called;
    else if (journey) journey.encounter = encounter;
    else throw new Error(`${event.type} needs a journey under way.`);
  }
  switch (event.type) {
    case 'EncounterBegan': {
      const { key, when, cause, table, typed } = event;
      if (event.called) state.calls = event.called;
      const began = { key, when, cause, table, surprised: [], drawn: null };
      return put(typed ? { ...began, typed: copyOf(typed) } : began, !!event.called);
    }
    case 'EncounterDrawn': {
      const { thrown, row, text, secret, once, table } = event;
      const open = openEncounter(state);
      const drawn = { attempt: thrown.attempt, row, text, secret, once };
      return put(open && copyOf({ ...open, table, drawn, typed: undefined }), !!called);
    }
    case 'EncounterEnded':
      return put(null, called?.key === event.key);
  }
}
