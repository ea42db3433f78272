import { ofKind, type Diary } from '../../../engine/diary/diary';
import { wornDown } from '../../../engine/diary/exhaustion-words';
import type { Pen, Said } from '../../../engine/diary/pen';
import { believedHex } from '../../../model/hex/exploration';
import { hexName } from '../../../model/hex/hex';
import type { Cause } from '../../../model/party/events';
import { CHECKS } from '../state/checks';
import type { CoreTravelEvent } from '../state/messages';
import type { CoreTravelProgress } from '../state/progress';
import { legUnderfoot } from '../state/route';
import { hauls, morning, supper } from './camp';
import { fact, type CoreTravelFact } from './facts';
import { extraHours, march, meeting, quietDays, stayedPut } from './road';

const CAUSES: Partial<Record<Cause, string[]>> = {
  'forced-march': ['the forced march', 'the long day'],
  hunger: ['hunger', 'want of food'],
  thirst: ['thirst', 'a day without water'],
};

export const diary: Diary<CoreTravelProgress, CoreTravelEvent, CoreTravelFact> = {
  // The Look-outs roll only when an encounter is coming, and the other dice are the DM's own.
  openChecks: [CHECKS.navigate, CHECKS.march, CHECKS.forage, CHECKS.haul],
  place: ({ journey }) =>
    journey.exploring
      ? hexName(believedHex(journey.exploring))
      : (journey.legs[legUnderfoot(journey)]?.name ?? journey.name),
  fact,
  tell,
  meeting,
  sort(day) {
    const [plan] = ofKind(day, 'plan');
    const whole = plan && ofKind(day, 'rested').length > 0;
    return whole && day.every(isRoutine) ? plan.going : null;
  },
  fewest: 3,
};

function isRoutine(told: CoreTravelFact): boolean {
  switch (told.kind) {
    case 'plan':
      return !told.setOut && told.going !== 'halt';
    case 'covered':
      return told.hour === 0 && !told.reached;
    case 'supper':
      return told.last === 0 && Object.keys(told.hungry).length === 0;
    default:
      return told.kind === 'haul' || told.kind === 'rested';
  }
}

function tell(told: CoreTravelFact, pen: Pen, day: readonly CoreTravelFact[]): Said {
  const leads = (...kinds: CoreTravelFact['kind'][]): boolean =>
    day.find(({ kind }) => kinds.includes(kind)) === told;
  if (ofKind(day, 'rested').length > 1)
    return told === day[0] && [quietDays(pen, day), hauls(pen, day)];
  switch (told.kind) {
    case 'plan':
      return told.going === 'halt' && stayedPut(pen);
    case 'missed':
    case 'rested':
      return null;
    case 'covered': {
      if (told.hour === 0) return march(pen, told, day);
      const hours = ofKind(day, 'covered').filter(({ hour }) => hour > 0);
      return hours[0] === told && extraHours(pen, hours);
    }
    case 'haul':
      return leads('haul') && hauls(pen, day);
    case 'supper':
      return supper(pen, told, day);
    case 'rest-lost':
      return 'there was no more rest that night';
    case 'tired': {
      const alike = ofKind(day, 'tired').filter(({ cause }) => cause === told.cause);
      if (alike[0] !== told) return null;
      return wornDown(pen, pen.vary(told.cause, CAUSES[told.cause] ?? ['the evening']), alike);
    }
    case 'eased':
    case 'healed':
      return leads('eased', 'healed') && morning(pen, day);
  }
}
