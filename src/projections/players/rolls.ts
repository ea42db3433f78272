import { signed } from '../../base/phrases';
import { sha256Of } from '../../base/sha256';
import type { Entry } from '../../campaign/entry';
import { ALL_RULES } from '../../campaign/registry';
import { namesOf } from '../../campaign/words/entry-words';
import { edgeWords, rollTitle, rollWords, type RollWords } from '../../campaign/words/roll-words';
import { HOUSE_CHECK } from '../../engine/house/steps';
import type { State } from '../../engine/state/state';
import { shortDateText } from '../../model/calendar/reckoning';
import { changeOf } from '../../model/dice/change';
import { bonusName, type OpenRoll, type Roll } from '../../model/dice/roll';
import { rollForPlayers } from '../journal/chronicle/facts';

export interface PublicRoll extends Pick<RollWords, 'dice'> {
  /** Stands for the question's key. An entry's number would count what happened unseen in between. */
  key: string;
  /** Null for today's. */
  date: string | null;
  who: string | null;
  title: string;
  /** "Stealth +3", "disadvantage (exhaustion 1)" */
  terms: string[];
  sides: number;
  total: number;
}

const OPEN_CHECKS = ALL_RULES.flatMap(({ diary }) => diary.openChecks);

export function isOpenCheck(check: string): boolean {
  return check === HOUSE_CHECK.id || OPEN_CHECKS.some(({ id }) => id === check);
}

/** A short name that tells nothing of what it is made from, if any of that is secret. */
export function opaque(...parts: unknown[]): string {
  return sha256Of(JSON.stringify(parts)).slice(0, 20);
}

/** The latest rolls that the players' journal would show, newest first. */
export function publicRolls(state: State, recent: readonly Entry[], most: number): PublicRoll[] {
  const rolls: PublicRoll[] = [];
  for (const { day, events } of recent.toReversed()) {
    for (const event of events.toReversed()) {
      // A new journey, or time off the road, clears the table.
      if (event.type === 'JourneyStarted' || event.type === 'DaysPassed') return rolls;
      const roll = event.type === 'Rolled' && publicRoll(event.roll, day, state);
      if (roll) rolls.push(roll);
      if (rolls.length === most) return rolls;
    }
  }
  return rolls;
}

/** Nothing for a roll that the players may not see. */
export function publicRoll(made: Roll, day: number, state: State): PublicRoll | undefined {
  const roll = rollForPlayers(made, OPEN_CHECKS);
  if (!roll) return undefined;
  const name = namesOf(state);
  return {
    key: opaque(roll.key),
    date: day === state.today ? null : shortDateText(state.reckoning, day),
    who: roll.who && name(roll.who),
    title: rollTitle(roll),
    terms: termsOf(roll, roll.faces.length),
    sides: roll.sides,
    dice: rollWords(roll, name).dice,
    total: roll.total,
  };
}

export function termsOf(roll: Roll | OpenRoll, dice: number): string[] {
  const foretold = changeOf(roll.changes, 'foretold');
  const each = roll.keep === 'sum' && dice > 1 ? ' each' : '';
  const bonuses = roll.bonus.map((part) => `${bonusName(part)} ${signed(part.amount)}${each}`);
  return [
    ...('called' in roll && roll.called ? ['a called total'] : bonuses),
    ...edgeWords(roll),
    ...(foretold ? [`foretold (${foretold.name})`] : []),
  ];
}
