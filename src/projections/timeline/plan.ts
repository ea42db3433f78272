import { outlookOf } from '../../campaign/pending';
import { expectedDays } from '../../campaign/queries/prep';
import { onJourney, type State } from '../../engine/state/state';
import { anniversary } from '../../model/calendar/anniversary';
import type { Day, Road } from './index/rows';

/** What lies ahead, if nobody fails. */
export interface Plan {
  /** The journey's road on each day from today to its arrival. */
  roads: ReadonlyMap<number, Road>;
  /** The prepared events that are expected between two days. */
  flags(from: number, to: number): { date: number; title: string }[];
}

/** Over a longer span, a yearly event is flagged only the next time that it comes. */
const YEARLY_SPAN = 3_000;

export function planOf(state: State): Plan {
  const expected = expectedDays(state);
  const flags: Plan['flags'] = (from, to) =>
    state.prepared.flatMap(({ id, pin, title }) => {
      const next = expected.get(id);
      if (next === undefined || next > to) return [];
      const dates = next >= from ? [next] : [];
      if (pin.at === 'date' && pin.yearly && to - from <= YEARLY_SPAN) {
        let date = Math.max(next, from - 1);
        while ((date = anniversary(state.reckoning, pin.day, date + 1)) <= to) dates.push(date);
      }
      return dates.map((date) => ({ date, title }));
    });
  return { roads: roadsOf(state), flags };
}

function roadsOf(state: State): Plan['roads'] {
  if (!onJourney(state) || state.journey.exploring) return new Map();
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
  const unmet = new Map([...plan.roads].filter(([date]) => date >= from && date <= to));
  const rows = days.map((day) => {
    const road = unmet.get(day.date);
    unmet.delete(day.date);
    return road && !day.road?.moved && !day.rest ? { ...day, road } : day;
  });
  for (const [date, road] of unmet) rows.push({ date, road });
  const byDate = new Map(rows.map((day) => [day.date, day]));
  for (const { date, title } of plan.flags(from, to)) {
    const day = byDate.get(date) ?? { date };
    byDate.set(date, { ...day, prepared: [...(day.prepared ?? []), title] });
  }
  return [...byDate.values()].sort((a, b) => a.date - b.date);
}
