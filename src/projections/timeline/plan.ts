import { outlookOf } from '../../campaign/pending';
import { onJourney, type State } from '../../engine/state/state';
import type { Day, Road } from './index/rows';

/** The journey's road on each day from today to its arrival, if nobody fails. */
export type Plan = ReadonlyMap<number, Road>;

export function planOf(state: State): Plan {
  if (!onJourney(state)) return new Map();
  const { number, name, legs } = state.journey;
  const { leg, ahead, arrival, checks } = outlookOf(state);
  const rounds = new Map(checks.map(({ day, dc }) => [day, dc]));
  return new Map(
    [leg, ...ahead].map((on, index) => {
      const date = state.today + index;
      const road: Road = { journey: number, name, legs: [legs[on]?.name ?? name], moved: false };
      return [date, { ...road, planned: true, checks: rounds.get(date), due: date === arrival }];
    }),
  );
}

/** The rows from `from` to `to` with the plan drawn in. What has been played today stands. */
export function withPlan(days: readonly Day[], plan: Plan, from: number, to: number): Day[] {
  const unmet = new Map([...plan].filter(([date]) => date >= from && date <= to));
  const rows = days.map((day) => {
    const road = unmet.get(day.date);
    unmet.delete(day.date);
    return road && !day.road?.moved && !day.rest ? { ...day, road } : day;
  });
  for (const [date, road] of unmet) rows.push({ date, road });
  return rows.sort((a, b) => a.date - b.date);
}
