import { counted } from '../../base/phrases';
import type { DayTally } from '../../engine/rule-set/rule-set';
import type { CoreTravelEvent } from './state/messages';

export function tally(event: CoreTravelEvent): DayTally | null {
  switch (event.type) {
    case 'MarchPlanned':
      return event.going === 'halt' ? { rest: 'day' } : { leg: event.leg };
    case 'MarchEnded':
      return { leg: event.leg };
    case 'WayMissed':
      return { lost: `${counted(event.miles, 'mile')} lost` };
    case 'MilesCovered':
      return { miles: event.miles };
    case 'PartyRested':
      return { rest: 'night' };
    default:
      return null;
  }
}
