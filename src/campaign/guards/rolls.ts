import { bonusTotal } from '../../model/dice/roll';
import { namesOf } from '../words/entry-words';
import type { Guard } from './guard';

/** What a player may have added or taken off without saying so: Guidance, Bardic Inspiration, Bane. */
const UNTOLD = 10;

export const unlikelyTotal: Guard = ({ events, before }) => {
  const roll = events.find((event) => event.type === 'Rolled')?.roll;
  if (!roll?.called || roll.keep === 'sum') return undefined;
  const [least, most] = [1 + bonusTotal(roll), roll.sides + bonusTotal(roll)];
  if (roll.total >= least - UNTOLD && roll.total <= most + UNTOLD) return undefined;
  const whose = roll.who ? `${namesOf(before)(roll.who)}’s roll` : 'This roll';
  return {
    text: `${whose} can come to ${least} to ${most}. Was the total really ${roll.total}?`,
    goAhead: 'Take it as typed',
  };
};
