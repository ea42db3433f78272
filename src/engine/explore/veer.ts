import type { Check } from '../../model/dice/outcome';
import type { Play } from '../state/play';
import type { JourneyState } from '../state/state';
import { askDice } from '../steps/ask';
import type { Step } from '../steps/step';

export const VEER_CHECK: Check = {
  id: 'explore.veer',
  title: 'Which way the party veers',
  rule: 'The next hex that the party enters lies one heading to the left (1 to 3) or to the right (4 to 6) of its own. It does not know.',
  section: 'getting-lost-among-hexes',
  outcomes: {},
};

/** The roll to find the way, with the outcomes that it has among hexes. */
export function amongHexes(check: Check, failures: Check['outcomes']): Check {
  return {
    ...check,
    rule: 'A party that veers covers its full miles, but enters another hex than it believes. A wide pass shows it where it really is.',
    section: VEER_CHECK.section,
    outcomes: {
      'passed-by-5': 'the party knows just where it is, and moves on',
      passed: 'the party holds its heading',
      ...failures,
    },
    reworded: true,
  };
}

/** The d6 after a failure to find the way. `walk` then makes the move, and names the next step. */
export function veerStep<Progress, Event>(options: {
  rank: Step<Progress>['rank'];
  what(state: JourneyState<Progress>): string;
  walk(play: Play<JourneyState<Progress>, Event>): string;
}): Step<Progress, Event, never> {
  return {
    rank: options.rank,
    rolls: (state) => [askDice(state, { what: options.what(state), check: VEER_CHECK, sides: 6 })],
    next(play, [roll]) {
      if (roll) play.emit({ type: 'PartyVeered', by: roll.total <= 3 ? 1 : -1 });
      return options.walk(play);
    },
  };
}
