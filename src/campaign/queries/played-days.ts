import type { PlayedDayOf } from '../../engine/state/played-day';
import { onJourney, workingCopy, type State, type JourneyState } from '../../engine/state/state';
import { amountIn } from '../../engine/stores/pools';
import { countsWater } from '../../engine/stores/water';
import { believedHex, trueHex } from '../../model/hex/exploration';
import type { Entry } from '../entry';
import { evolve } from '../evolve';
import { outlookOf } from '../pending';
import type { Event } from '../vocabulary';

export type PlayedDay = PlayedDayOf<Event>;

/** The days on which `entries` fall, played on from `before`. */
export function playedDays(before: State, entries: readonly Entry[]): PlayedDay[] {
  const state = workingCopy(before);
  const days: PlayedDay[] = [];
  let events: Event[] = [];
  for (const event of entries.flatMap((entry) => entry.events)) {
    if (event.type === 'JourneyStarted') events = [];
    evolve(state, event);
    const last = days.at(-1);
    if (event.type !== 'JourneyEnded') events.push(event);
    else if (last?.journey === state.journeys) last.events.push(event);
    if (event.type !== 'DayEnded' || !onJourney(state)) continue;
    days.push({ ...daySoFar(state, events), left: event.left, over: true });
    events = [];
  }
  if (onJourney(state)) days.push(daySoFar(state, events));
  return days;
}

function daySoFar(state: JourneyState, events: Event[]): PlayedDay {
  const { today: date, journey, rations } = state;
  const { exploring } = journey;
  const { left, unit } = outlookOf(state);
  const met = events.filter(({ type }) => type === 'EncounterBegan');
  const wavedOff = events.filter((event) => event.type === 'EncounterEnded' && event.wavedOff);
  const surprised = events.flatMap((event) => (event.type === 'Surprised' ? event.who : []));
  return {
    date,
    journey: journey.number,
    day: journey.day,
    over: false,
    events,
    left,
    unit,
    encounters: Math.max(0, met.length - wavedOff.length),
    surprised: state.party.map(({ id }) => id).filter((id) => surprised.includes(id)),
    rations,
    ...(countsWater(state) && { water: amountIn(state, 'water') }),
    party: workingCopy(state).party,
    ...(exploring && {
      among: { hex: trueHex(exploring), believed: believedHex(exploring), into: exploring.into },
    }),
  };
}
