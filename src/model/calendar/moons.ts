import { refuse } from '../../base/refusal';
import type { Moon } from './calendar';
import { modulo } from './leap';

const MARKS = ['new', 'first quarter', 'full', 'last quarter'] as const;
const BETWEEN = ['waxing crescent', 'waxing gibbous', 'waning gibbous', 'waning crescent'] as const;

export interface MoonPhase {
  name: string;
  /** New, full and the quarters each fall on one day of a cycle: the nearest. */
  phase: (typeof MARKS)[number] | (typeof BETWEEN)[number];
  /** How far through its cycle: 0 is new and 0.5 is full. */
  turn: number;
}

export function phaseOf({ name, cycle, newOn }: Moon, day: number): MoonPhase {
  const age = modulo(day - newOn, cycle);
  const turn = age / cycle;
  const quarter = Math.round(turn * 4);
  const past = age - (quarter * cycle) / 4;
  const phase = past >= -0.5 && past < 0.5 ? MARKS[quarter % 4] : BETWEEN[Math.floor(turn * 4)];
  return { name, phase: phase ?? 'new', turn };
}

/** The phases that are marked where there is no room for all. */
export function isNewOrFull({ phase }: MoonPhase): boolean {
  return phase === 'new' || phase === 'full';
}

/** The day that holds the moon's stated new moon. */
export function newDay({ newOn }: Moon): number {
  return Math.ceil(newOn - 0.5);
}

/** The moon as it is if it is next new `days` after `day`. Without `days`, it stays as it is. */
export function withNextNew(
  moon: Moon,
  day: number,
  days: number | undefined,
  field: string,
): Moon {
  if (days === undefined) return moon;
  if (!(days >= 0 && days <= moon.cycle))
    refuse(`Enter a number of days from 0 to ${moon.cycle}.`, field);
  return { ...moon, newOn: day + days };
}
