import { LIMITS } from '../base/limits';
import type { Of } from '../base/message';
import { refuse } from '../base/refusal';
import { capHp } from '../engine/party/condition';
import { spendDays } from '../engine/prep/passing';
import type { CoreCommand } from '../engine/state/core-commands';
import type { JourneyEvent } from '../engine/state/core-events';
import { comingRules } from '../engine/state/rulebooks';
import { departureDay, onJourney, type JourneyState } from '../engine/state/state';
import { endJourney, turnWeather } from '../engine/steps/days';
import { adventurers } from '../model/party/character';
import type { AnyPlay } from './answer';
import { outlookOf, stepOf } from './pending';
import { ruleSet } from './registry';

export function requireJourney(play: AnyPlay): AnyPlay<JourneyState> {
  return onJourney(play.state)
    ? (play as AnyPlay<JourneyState>)
    : refuse('No journey is under way.');
}

type Departure = Omit<Of<CoreCommand, 'StartJourney'>, 'type'> &
  Pick<Of<JourneyEvent, 'JourneyStarted'>, 'exploring'>;

export function setOut(play: AnyPlay, start: Departure): void {
  const { state } = play;
  const { name, legs, keep, exploring } = start;
  const rules = ruleSet(start.rules);
  if (state.journey) refuse(`The party is still on its journey “${state.journey.name}”.`);
  if (adventurers(state.party).length === 0) refuse('Add a character who can travel first.');
  const coming = comingRules(state, start.rules);
  requireBearable(rules.leastDays(legs, coming));
  const date = Math.max(departureDay(state), keep?.date ?? -Infinity);
  const number = Math.max(state.journeys + 1, keep?.number ?? 0);
  const { today, weather } = state;
  play.emit({
    type: 'JourneyStarted',
    number,
    name,
    rules: start.rules,
    legs,
    ...coming,
    date,
    exploring,
  });
  capHp(play);
  const onTheWay = requireJourney(play);
  if (weather && date > today) turnWeather(onTheWay);
  play.emit({ type: 'StepReached', step: rules.start(onTheWay) });
  requireBearable(daysToGo(onTheWay.state));
}

export function changeLegs(
  play: AnyPlay<JourneyState>,
  { legs }: Of<CoreCommand, 'ChangeLegs'>,
): void {
  const { journey } = play.state;
  if (journey.exploring) refuse('An exploration has no route. End it, and then plan one.');
  const { leg: current } = outlookOf(play.state);
  journey.legs.slice(0, current).forEach((travelled, index) => {
    if (legs[index]?.name !== travelled.name || legs[index].miles !== travelled.miles) {
      refuse(`The party has already travelled ${travelled.name}.`, `legs.${index}.name`);
    }
  });
  if (legs.length <= current) refuse('Keep the leg that the party is on.', 'legs');
  const rules = ruleSet(journey.rules);
  requireBearable(rules.leastDays(legs, journey));
  rules.reroute(play, legs);
  play.emit({ type: 'LegsChanged', legs });
  requireBearable(daysToGo(play.state));
}

export function setRoleDc(
  play: AnyPlay<JourneyState>,
  { role, dc }: Of<CoreCommand, 'SetRoleDc'>,
): void {
  const { roles } = ruleSet(play.state.journey.rules);
  if (!roles.some(({ id }) => id === role)) refuse(`This journey has no ${role}.`, 'role');
  play.emit({ type: 'RoleDcSet', role, dc });
}

export function haltJourney(play: AnyPlay<JourneyState>, reason?: string): void {
  if (play.state.journey.halted) refuse('The journey is already halted.');
  play.emit({ type: 'JourneyHalted', reason });
}

export function resumeJourney(play: AnyPlay<JourneyState>): void {
  if (!play.state.journey.halted) refuse('The journey is not halted.');
  play.emit({ type: 'JourneyResumed' });
}

export function breakOff(
  play: AnyPlay<JourneyState>,
  how: 'abandoned' | 'explored',
  reason?: string,
): void {
  const spent = !stepOf(play.state.journey).dawn;
  if (spent) play.emit({ type: 'DayEnded', left: outlookOf(play.state).left });
  endJourney(play, how, { reason, spent });
}

export function passDays(play: AnyPlay, until: number, rested: boolean): void {
  const { journey, today } = play.state;
  if (journey && !journey.halted) refuse('Halt the journey first.');
  if (until <= today) refuse('Choose a day after today.', 'until');
  spendDays(play, until, rested);
}

function daysToGo(state: JourneyState): number {
  return outlookOf(state).arrival - state.today + 1;
}

function requireBearable(days: number): void {
  if (days > LIMITS.journeyDays) {
    refuse(`A journey can be planned for at most ${LIMITS.journeyDays} days.`, 'legs');
  }
}
