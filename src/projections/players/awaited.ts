import { pending } from '../../campaign/pending';
import { namesOf } from '../../campaign/words/entry-words';
import type { State } from '../../engine/state/state';
import { changeOf } from '../../model/dice/change';
import type { OpenRoll } from '../../model/dice/roll';
import { SKILLS } from '../../model/party/sheet';
import { isOpenCheck, termsOf } from './rolls';

/** A roll that a player is asked for. Of one that is not the table's to see, only the skill is told. */
export interface AwaitedRoll {
  who: string;
  name: string;
  title: string;
  terms: string[];
  sides: number;
  count: number;
}

/** Whether its player can be asked for it without learning a secret. */
export function isPlayersRoll({ who, count, changes, check, skill }: OpenRoll): boolean {
  if (!who || count === 0 || changeOf(changes, 'hidden') || changeOf(changes, 'outcome'))
    return false;
  return skill !== null || isOpenCheck(check.id);
}

export function playersRolls(state: State): OpenRoll[] {
  const question = pending(state);
  return question?.kind === 'rolls' ? question.rolls.filter(isPlayersRoll) : [];
}

export function awaitedRoll(roll: OpenRoll, state: State): AwaitedRoll {
  const { check, skill, sides, count } = roll;
  const who = roll.who as string;
  const told =
    isOpenCheck(check.id) || !skill
      ? { title: check.title, terms: termsOf(roll, count) }
      : { title: SKILLS[skill].name, terms: [] };
  return { who, name: namesOf(state)(who), ...told, sides, count };
}

/** The open rolls that wait for real dice, or for a phone. */
export function awaitedRolls(state: State, seated: readonly string[]): AwaitedRoll[] {
  if (seated.length === 0 && state.party.every(({ dice }) => dice !== 'real')) return [];
  return playersRolls(state)
    .filter(({ real, who }) => real || seated.includes(who as string))
    .map((roll) => awaitedRoll(roll, state));
}
