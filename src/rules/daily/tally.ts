import { counted } from '../../base/phrases';
import type { DayTally } from '../../engine/rule-set/rule-set';
import type { DailyEvent } from './state/messages';

export function tally(event: DailyEvent): DayTally | null {
  switch (event.type) {
    case 'DayPlanned':
      return event.pace === 'halt' ? { rest: 'day' } : null;
    case 'StretchBegan':
      return { leg: event.leg };
    case 'StretchWalked': {
      const { way, miles } = event;
      if (way === 'stalled') return { lost: 'A stretch with no headway' };
      return way === 'astray'
        ? { miles, lost: `${counted(miles, 'mile')} the wrong way` }
        : { miles };
    }
    case 'MilesShifted': {
      const miles = Math.abs(event.by);
      return event.by < 0 ? { miles, lost: `${counted(miles, 'mile')} the wrong way` } : { miles };
    }
    case 'LongRestFinished':
      return { rest: 'night' };
    default:
      return null;
  }
}
