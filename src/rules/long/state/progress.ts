import { copyOf } from '../../../base/copy';
import type { Play } from '../../../engine/state/play';
import type { Journey, JourneyState } from '../../../engine/state/state';
import type { ChoiceOf, Step } from '../../../engine/steps/step';
import type { Boon, Covered, Failure, LongEvent, Roles } from './messages';

export interface LongProgress {
  /** Each leg's days, in all and still to travel. */
  days: number[];
  left: number[];
  /** What was behind the party each time that the leg underfoot was changed. */
  covered?: Covered[];
  /** The journey's day for which a rest is planned. */
  restOn?: number | null;
  planners: string[];
  /** Passes less failures at planning. */
  lead: number;
  boon: Boon | null;
  /** The roles, and the leg for which they were taken. */
  roles: Roles;
  rolesLeg: number | null;
  /** Towards the next round, in sixtieths or in parts of `whole`, and the rounds so far. */
  shares: number;
  whole?: number;
  rounds: number;
  ranOut: boolean;
  /** What traits could provide when the rations ran out. */
  feeding?: number;
  /** The rations that the DM's own roles have found since then. */
  gleaned?: number;
  huntsmanSought: boolean;
  /** The latest day that was chosen. `spent` once it has been rested or travelled. */
  latest: {
    day: number;
    rest: boolean;
    fed: boolean;
    spent: boolean;
    round: boolean;
    drinkFirst?: string[];
  };
  /** The latest leg travelled. */
  leg: number;
  failures: Failure[];
  worst: Failure[];
}

export type LongState = JourneyState<LongProgress>;
export type LongPlay = Play<LongState, LongEvent>;
export type LongStep<Choice extends ChoiceOf<{ topic: string }> = never> = Step<
  LongProgress,
  LongEvent,
  Choice
>;

export function blank(last?: LongProgress): LongProgress {
  return {
    days: [],
    left: [],
    planners: [],
    lead: 0,
    boon: null,
    roles: last?.roles ?? {},
    rolesLeg: null,
    shares: 0,
    rounds: 0,
    ranOut: false,
    huntsmanSought: false,
    latest: { day: 0, rest: false, fed: false, spent: false, round: false },
    leg: 0,
    failures: [],
    worst: [],
  };
}

export function evolve(journey: Journey<LongProgress>, event: LongEvent): void {
  const { progress } = journey;
  switch (event.type) {
    case 'LegDaysSet':
      progress.days = [...event.days];
      progress.left = [...event.left];
      if (event.covered) progress.covered = copyOf(event.covered);
      return;
    case 'RestPlanned':
      progress.restOn = event.day;
      return;
    case 'PlannersChosen':
      progress.planners = [...event.who];
      return;
    case 'PlanningEnded':
      progress.lead = event.passes - event.failures;
      return;
    case 'BoonChosen':
      progress.boon = copyOf(event.boon);
      return;
    case 'InspirationSpent':
      progress.boon = null;
      return;
    case 'DayChosen':
      progress.latest = {
        day: journey.day,
        rest: event.rest,
        fed: event.fed,
        spent: false,
        round: false,
        ...(event.drinkFirst && { drinkFirst: [...event.drinkFirst] }),
      };
      return;
    case 'RolesTaken':
      progress.roles = { ...event.roles };
      progress.rolesLeg = event.leg;
      journey.guide = Object.keys(event.roles).find((id) => event.roles[id] === 'guide') ?? null;
      return;
    case 'RationsRanOut':
    case 'RationsReturned':
      progress.ranOut = event.type === 'RationsRanOut';
      progress.huntsmanSought = false;
      if (progress.gleaned) progress.gleaned = 0;
      if (event.type === 'RationsRanOut' && (event.feeding ?? progress.feeding))
        progress.feeding = event.feeding ?? 0;
      return;
    case 'HuntsmanSought':
      progress.huntsmanSought = true;
      if (event.who && event.role) progress.roles = { ...progress.roles, [event.who]: event.role };
      return;
    case 'RestDayTaken':
      progress.latest.spent = true;
      return;
    case 'DayTravelled':
      progress.left = added(progress.left, event.leg, -1);
      progress.leg = event.leg;
      progress.shares = event.shares;
      if (event.whole) progress.whole = event.whole;
      progress.latest.spent = true;
      progress.latest.round = event.round;
      if (event.round) progress.rounds++;
      return;
    case 'RoundRolled':
      progress.failures = copyOf(event.failures);
      progress.worst = copyOf(event.worst);
      return;
    case 'WorstFound':
      progress.worst = [copyOf(event.failure)];
      return;
    case 'DaysLost':
      progress.days = added(progress.days, event.leg, event.days);
      progress.left = added(progress.left, event.leg, event.days);
      return;
    case 'DaysShifted':
      progress.days = [...event.days];
      progress.left = [...event.left];
      return;
    case 'RationsGleaned':
      progress.gleaned = event.gleaned;
      return;
    case 'RoundEnded':
      progress.failures = [];
      progress.worst = [];
      return;
    case 'MagicUsed':
      return;
  }
}

function added(days: readonly number[], leg: number, more: number): number[] {
  return days.map((each, index) => (index === leg ? each + more : each));
}
