import { passed, type Check } from '../../dice/outcome';
import type { OpenRoll, Roll } from '../../dice/roll';
import { characterOf, type Character } from '../../party/character';
import { changeExhaustion, changeFortitudeDc } from '../../party/condition';
import type { Cause } from '../../party/events';
import { askD20 } from '../ask';
import type { DailyPlay, DailyTrip } from './progress';

export function fortitudeSaves(
  trip: DailyTrip,
  who: readonly Character[],
  what: string,
  check: Check,
): OpenRoll[] {
  return who.map((character) =>
    askD20(trip, character, {
      what: `${what}/${character.id}`,
      check,
      skills: ['conSave'],
      dc: { value: character.fortitudeDc, source: `${character.name}’s Fortitude DC` },
    }),
  );
}

export function afterFortitudeSave(cause: Cause): (play: DailyPlay, roll: Roll) => void {
  return (play, roll) => {
    const who = characterOf(play.state.party, roll.who);
    if (passed(roll.outcome)) changeFortitudeDc(play, who, 2);
    else changeExhaustion(play, who, 1, cause);
  };
}
