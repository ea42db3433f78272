import { changeExhaustion, changeFortitudeDc } from '../../../engine/party/condition';
import { fortitudeOf } from '../../../engine/state/rulebooks';
import { askD20 } from '../../../engine/steps/ask';
import { passed, type Check } from '../../../model/dice/outcome';
import type { OpenRoll, Roll } from '../../../model/dice/roll';
import { characterOf, type Character } from '../../../model/party/character';
import type { Cause } from '../../../model/party/events';
import type { Leg } from '../../../model/route/leg';
import type { DailyPlay, DailyState } from '../state/progress';
import { numbersOf } from '../state/terms';

export function fortitudeSaves(
  state: DailyState,
  who: readonly Character[],
  what: string,
  check: Check,
  on: Leg,
): OpenRoll[] {
  return who.map((character) =>
    askD20(state, character, {
      what: `${what}/${character.id}`,
      check,
      on,
      skills: ['conSave'],
      dc: { value: character.fortitudeDc, source: `${character.name}’s Fortitude DC` },
    }),
  );
}

/** When the rulebook moves the floor, everybody's running DC moves with it. */
export function ruleFortitude(play: DailyPlay): void {
  const { fortitudeDc: base, fortitudeFall: fall } = numbersOf(play.state.journey);
  const before = fortitudeOf(play.state);
  if (base === before.base && fall === before.fall) return;
  play.emit({ type: 'FortitudeRuled', base, fall });
  for (const who of play.state.party) changeFortitudeDc(play, who, base - before.base);
}

export function afterFortitudeSave(cause: Cause): (play: DailyPlay, roll: Roll) => void {
  return (play, roll) => {
    const who = characterOf(play.state.party, roll.who);
    if (passed(roll.outcome))
      changeFortitudeDc(play, who, numbersOf(play.state.journey).fortitudeRise);
    else changeExhaustion(play, who, 1, cause);
  };
}
