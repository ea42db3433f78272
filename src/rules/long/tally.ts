import { counted } from '../../base/phrases';
import type { DayTally } from '../../engine/rule-set/rule-set';
import type { Journey } from '../../engine/state/state';
import type { LongEvent } from './state/messages';
import type { LongProgress } from './state/progress';

export function tally(
  event: LongEvent,
  journey: Journey<LongProgress>,
  miles: number,
): DayTally | null {
  switch (event.type) {
    case 'DayTravelled':
      return { leg: event.leg, miles: Math.max(0, milesAlong(journey) - miles) };
    case 'RestDayTaken':
      return { rest: 'day' };
    case 'DaysShifted':
      return event.by > 0 ? { lost: `${counted(event.by, 'day')} lost` } : null;
    case 'DaysLost':
      return { lost: `${counted(event.days, 'day')} lost` };
    default:
      return null;
  }
}

/** These rules count days, so a leg's miles are shared among its days, lost ones included. */
function milesAlong({ legs, progress: { days, left } }: Journey<LongProgress>): number {
  let along = 0;
  for (const [index, { miles }] of legs.entries()) {
    const toGo = left[index] ?? 0;
    if (toGo > 0) return Math.floor(along + miles * (1 - toGo / (days[index] ?? toGo)) + 1e-6);
    along += miles;
  }
  return along;
}
