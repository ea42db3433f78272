import { bonusTotal, type Roll } from '../../model/dice/roll';
import type { Names } from '../../model/party/character';
import { namesOf } from '../words/entry-words';
import type { Guard } from './guard';

/** What a player may have added or taken off without saying so: Guidance, Bardic Inspiration, Bane. */
const UNTOLD = 10;

/** The question to ask about a called total that the dice could hardly have given. */
export function totalQuery(roll: Roll, name: Names): string | undefined {
  if (!roll.called || roll.keep === 'sum') return undefined;
  const [least, most] = [1 + bonusTotal(roll), roll.sides + bonusTotal(roll)];
  if (roll.total >= least - UNTOLD && roll.total <= most + UNTOLD) return undefined;
  const whose = roll.who ? `${name(roll.who)}’s roll` : 'This roll';
  return `${whose} can come to ${least} to ${most}. Was the total really ${roll.total}?`;
}

export const unlikelyTotal: Guard = ({ events, before }) => {
  const roll = events.find((event) => event.type === 'Rolled')?.roll;
  const text = roll && totalQuery(roll, namesOf(before));
  return text ? { text, goAhead: 'Take it as typed' } : undefined;
};
