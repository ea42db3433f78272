import { LIMITS } from '../limits';
import { adventurers } from '../party/character';
import { restSomewhereSafe } from '../party/rest';
import { refuse } from '../refusal';
import { endJourney, turnWeather } from '../rules/days';
import { ruleSet } from '../rules/registry';
import type { AnyPlay } from './answer';
import type { CoreCommand } from './core-commands';
import type { Of } from './message';
import { outlookOf, stepOf } from './pending';
import { departureDay, onJourney, type Trip } from './state';

export function requireJourney(play: AnyPlay): AnyPlay<Trip> {
  return onJourney(play.state) ? (play as AnyPlay<Trip>) : refuse('No journey is under way.');
}

export function startJourney(play: AnyPlay, start: Of<CoreCommand, 'StartJourney'>): void {
  const { state } = play;
  const { name, legs, keep } = start;
  const rules = ruleSet(start.rules);
  if (state.journey) refuse(`The party is still on its journey “${state.journey.name}”.`);
  if (adventurers(state.party).length === 0) refuse('Add a character who can travel first.');
  requireBearable(rules.leastDays(legs));
  const date = Math.max(departureDay(state), keep?.date ?? -Infinity);
  const number = Math.max(state.journeys + 1, keep?.number ?? 0);
  const { settings, today, weather } = state;
  play.emit({ type: 'JourneyStarted', number, name, rules: start.rules, legs, settings, date });
  const onTheWay = requireJourney(play);
  if (weather && date > today) turnWeather(onTheWay);
  play.emit({ type: 'StepReached', step: rules.start(onTheWay) });
  requireBearable(daysToGo(onTheWay.state));
}

export function changeLegs(play: AnyPlay<Trip>, { legs }: Of<CoreCommand, 'ChangeLegs'>): void {
  const { journey } = play.state;
  const { leg: current } = outlookOf(play.state);
  journey.legs.slice(0, current).forEach((travelled, index) => {
    if (legs[index]?.name !== travelled.name || legs[index].miles !== travelled.miles) {
      refuse(`The party has already travelled ${travelled.name}.`, `legs.${index}.name`);
    }
  });
  if (legs.length <= current) refuse('Keep the leg that the party is on.', 'legs');
  const rules = ruleSet(journey.rules);
  requireBearable(rules.leastDays(legs));
  rules.reroute(play, legs);
  play.emit({ type: 'LegsChanged', legs });
  requireBearable(daysToGo(play.state));
}

export function setRoleDc(play: AnyPlay<Trip>, { role, dc }: Of<CoreCommand, 'SetRoleDc'>): void {
  const { roles } = ruleSet(play.state.journey.rules);
  if (!roles.includes(role)) refuse(`This journey has no ${role}.`, 'role');
  play.emit({ type: 'RoleDcSet', role, dc });
}

export function haltJourney(play: AnyPlay<Trip>, reason?: string): void {
  if (play.state.journey.halted) refuse('The journey is already halted.');
  play.emit({ type: 'JourneyHalted', reason });
}

export function resumeJourney(play: AnyPlay<Trip>): void {
  if (!play.state.journey.halted) refuse('The journey is not halted.');
  play.emit({ type: 'JourneyResumed' });
}

export function abandonJourney(play: AnyPlay<Trip>, reason?: string): void {
  const spent = !stepOf(play.state.journey).dawn;
  if (spent) play.emit({ type: 'DayEnded', left: outlookOf(play.state).left });
  endJourney(play, 'abandoned', { reason, spent });
}

export function passDays(play: AnyPlay, until: number, rested: boolean): void {
  const { journey, today } = play.state;
  if (journey && !journey.halted) refuse('Halt the journey first.');
  if (until <= today) refuse('Choose a day after today.', 'until');
  play.emit({ type: 'DaysPassed', days: until - today, until, rested });
  if (rested) restSomewhereSafe(play, until - today);
}

function daysToGo(trip: Trip): number {
  return outlookOf(trip).arrival - trip.today + 1;
}

function requireBearable(days: number): void {
  if (days > LIMITS.journeyDays) {
    refuse(`A journey can be planned for at most ${LIMITS.journeyDays} days.`, 'legs');
  }
}
