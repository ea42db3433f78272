import { SEASONS, type Calendar } from '../../src/calendar/calendar';

export function monthOptions({ months }: Calendar): { value: number; label: string }[] {
  return months.map(({ name }, value) => ({ value, label: name || `Month ${value + 1}` }));
}

export const SEASON_OPTIONS = SEASONS.map((value) => ({
  value,
  label: value.charAt(0).toUpperCase() + value.slice(1),
}));
