import { counted } from '../../base/phrases';

export type LengthUnit = 'miles' | 'days';

export function lengthText(length: number, unit: LengthUnit): string {
  return counted(Math.round(length * 100) / 100, unit === 'miles' ? 'mile' : 'day');
}
