import { counted } from '../../phrases';
import type { Tally } from '../rule-set';
import type { DailyEvent } from './messages';

export function tally(event: DailyEvent): Tally | null {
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
    case 'LongRestFinished':
      return { rest: 'night' };
    default:
      return null;
  }
}
