import { ofKind } from '../../../engine/diary/diary';
import type { DailyFact } from './facts';

function isRoutine(fact: DailyFact): boolean {
  switch (fact.kind) {
    case 'plan':
      return !fact.setOut && fact.pace === 'normal' && !fact.badWeather;
    case 'stretch':
      return fact.miles > 0 && !fact.extra && !fact.reached && !fact.offCourse?.some(Boolean);
    case 'meal':
      return fact.meal === 'plain' && fact.hungry.length === 0 && !fact.last;
    case 'night':
      return fact.rest === 'sleep' && !fact.attacked && fact.awake.length === 0;
    default:
      return fact.kind === 'slipped-past';
  }
}

/** A whole day, from dawn to dawn, with nothing to tell but its miles. */
export function isQuiet(day: readonly DailyFact[]): boolean {
  return ofKind(day, 'plan').length > 0 && ofKind(day, 'night').length > 0 && day.every(isRoutine);
}
