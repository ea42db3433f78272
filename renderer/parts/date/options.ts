import { capitalised } from '../../../src/base/phrases';
import { SEASONS, type Calendar } from '../../../src/model/calendar/calendar';

export function monthOptions({ months }: Calendar): { value: number; label: string }[] {
  return months.map(({ name }, value) => ({ value, label: name || `Month ${value + 1}` }));
}

export const SEASON_OPTIONS = SEASONS.map((value) => ({ value, label: capitalised(value) }));
