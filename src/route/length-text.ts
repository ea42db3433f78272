import { counted } from '../phrases';
import type { Outlook } from '../rules/rule-set';

export function lengthText(length: number, unit: Outlook['unit']): string {
  return counted(Math.round(length * 100) / 100, unit === 'miles' ? 'mile' : 'day');
}
