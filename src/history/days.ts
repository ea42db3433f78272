import { evolve } from '../campaign/evolve';
import { outlookOf } from '../campaign/pending';
import { onJourney, workingCopy, type State, type Trip } from '../campaign/state';
import type { Event } from '../campaign/vocabulary';
import type { Entry } from '../log/records';
import type { Character } from '../party/character';
import type { Outlook } from '../rules/rule-set';

/** A day of a journey, and how things stood at its close, or stand now if it is not `over`. */
export interface PlayedDay extends Pick<Outlook, 'left' | 'unit'> {
  date: number;
  journey: number;
  day: number;
  over: boolean;
  events: Event[];
  /** Encounters that were not waved off, and everybody whom they surprised. */
  encounters: number;
  surprised: string[];
  rations: number;
  party: Character[];
}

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
    days.push({ ...standing(state, events), left: event.left, over: true });
    events = [];
  }
  if (onJourney(state)) days.push(standing(state, events));
  return days;
}

function standing(trip: Trip, events: Event[]): PlayedDay {
  const { today: date, journey, rations } = trip;
  const { left, unit } = outlookOf(trip);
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
    surprised: trip.party.map(({ id }) => id).filter((id) => surprised.includes(id)),
    rations,
    party: workingCopy(trip).party,
  };
}
