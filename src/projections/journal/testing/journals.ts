import { freeze } from 'immer';
import { finished } from '../../../base/work';
import { beginAction } from '../../../campaign/action';
import {
  luck,
  playRandomly,
  randomParty,
  randomSettings,
} from '../../../campaign/testing/random-play';
import { initialState } from '../../../engine/state/state';
import { GREGORIAN } from '../../../model/calendar/presets';
import { DEFAULT_OPTIONS, journalText, writeJournal } from '../journal';

export function journalOf({ entries, state }, options = {}, name = 'Test') {
  return finished(
    writeJournal({ name, seed: state.seed }, entries, { ...DEFAULT_OPTIONS, ...options }),
  );
}

export function textOf(played, options = {}) {
  return journalText(journalOf(played, options));
}

/** A campaign of random legal play. `options.meanwhile` is called every 50 steps. */
export function randomCampaign(seed, steps = 300, options = {}) {
  const lucky = luck(seed);
  const state = initialState(`seed ${seed}`);
  const action = beginAction({ state, tip: null, next: 0, at: 0, unwatched: true });
  action.give({
    type: 'SetCalendar',
    calendar: GREGORIAN,
    today: { year: 1492, month: 4, day: 25 },
  });
  action.give({ type: 'ChangeSettings', settings: randomSettings(lucky) });
  for (const { hp, exhaustion, ...sheet } of randomParty(lucky)) {
    action.give({ type: 'AddCharacter', sheet, hp, exhaustion });
  }
  action.give({ type: 'Correct', why: 'restock', rations: lucky.roll(60) });
  action.give({ type: 'SetAnimals', animals: lucky.chance(50) });
  for (let step = 0; step < steps; step++) {
    if (step % 50 === 0) options.meanwhile?.(action);
    playRandomly(lucky, action, options);
  }
  freeze(action.state, true);
  return action;
}
