import { ofKind } from '../../../engine/diary/diary';
import { sleptOff } from './camp';
import type { DailyFact } from './facts';

function isRoutine(fact: DailyFact): boolean {
  switch (fact.kind) {
    case 'plan':
      return !fact.setOut && fact.pace === 'normal' && !fact.badWeather;
    case 'stretch':
      return fact.miles > 0 && !fact.extra && !fact.reached && !fact.offCourse?.some(Boolean);
    case 'foraged':
      return !fact.unsafe;
    case 'meal':
      return ['plain', 'good'].includes(fact.meal) && fact.hungry.length === 0 && !fact.last;
    case 'night':
      return fact.rest === 'sleep' && !fact.attacked && fact.awake.length === 0;
    default:
      return fact.kind === 'slipped-past';
  }
}

/** A whole day, from dawn to dawn, with nothing to tell but its miles and its forage. */
export function isQuiet(day: readonly DailyFact[]): boolean {
  if (ofKind(day, 'plan').length === 0 || ofKind(day, 'night').length === 0) return false;
  const passing = sleptOff(day).length > 0 ? ['tired', 'eased'] : [];
  return day.every((fact) => isRoutine(fact) || passing.includes(fact.kind));
}
