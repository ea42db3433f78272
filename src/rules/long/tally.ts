import type { Journey } from '../../campaign/state';
import { counted } from '../../phrases';
import type { Tally } from '../rule-set';
import type { LongEvent } from './messages';
import type { Progress } from './progress';

export function tally(event: LongEvent, journey: Journey<Progress>, miles: number): Tally | null {
  switch (event.type) {
    case 'DayTravelled':
      return { leg: event.leg, miles: Math.max(0, milesAlong(journey) - miles) };
    case 'RestDayTaken':
      return { rest: 'day' };
    case 'DaysLost':
      return { lost: `${counted(event.days, 'day')} lost` };
    default:
      return null;
  }
}

/** These rules count days, so a leg's miles are shared among its days, lost ones included. */
function milesAlong({ legs, progress: { days, left } }: Journey<Progress>): number {
  let along = 0;
  for (const [index, { miles }] of legs.entries()) {
    const toGo = left[index] ?? 0;
    if (toGo > 0) return Math.floor(along + miles * (1 - toGo / (days[index] ?? toGo)) + 1e-6);
    along += miles;
  }
  return along;
}
