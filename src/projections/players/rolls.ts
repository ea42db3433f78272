import { signed } from '../../base/phrases';
import type { Entry } from '../../campaign/entry';
import { ALL_RULES } from '../../campaign/registry';
import { namesOf } from '../../campaign/words/entry-words';
import { edgeWords, rollTitle, rollWords, type RollWords } from '../../campaign/words/roll-words';
import type { State } from '../../engine/state/state';
import { shortDateText } from '../../model/calendar/reckoning';
import { changeOf } from '../../model/dice/change';
import { bonusName, type Roll } from '../../model/dice/roll';
import { rollForPlayers } from '../journal/chronicle/facts';

export interface PublicRoll extends Pick<RollWords, 'dice'> {
  /** The question's key. An entry's number would count what happened unseen in between. */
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

/** The latest rolls that the players' journal would show, newest first. */
export function publicRolls(state: State, recent: readonly Entry[], most: number): PublicRoll[] {
  const rolls: PublicRoll[] = [];
  for (const { day, events } of recent.toReversed()) {
    for (const event of events.toReversed()) {
      // A new journey, or time off the road, clears the table.
      if (event.type === 'JourneyStarted' || event.type === 'DaysPassed') return rolls;
      const roll = event.type === 'Rolled' && rollForPlayers(event.roll, OPEN_CHECKS);
      if (roll) rolls.push(publicRoll(roll, day, state));
      if (rolls.length === most) return rolls;
    }
  }
  return rolls;
}

function publicRoll(roll: Roll, day: number, state: State): PublicRoll {
  const name = namesOf(state);
  return {
    key: roll.key,
    date: day === state.today ? null : shortDateText(state.reckoning, day),
    who: roll.who && name(roll.who),
    title: rollTitle(roll),
    terms: termsOf(roll),
    sides: roll.sides,
    dice: rollWords(roll, name).dice,
    total: roll.total,
  };
}

function termsOf(roll: Roll): string[] {
  const foretold = changeOf(roll.changes, 'foretold');
  const each = roll.keep === 'sum' && roll.faces.length > 1 ? ' each' : '';
  const bonuses = roll.bonus.map((part) => `${bonusName(part)} ${signed(part.amount)}${each}`);
  return [
    ...(roll.called ? ['a called total'] : bonuses),
    ...edgeWords(roll),
    ...(foretold ? [`foretold (${foretold.name})`] : []),
  ];
}
