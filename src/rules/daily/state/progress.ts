import { copyOf } from '../../../base/copy';
import type { Of } from '../../../base/message';
import type { Play } from '../../../engine/state/play';
import type { Journey, JourneyState } from '../../../engine/state/state';
import type { ChoiceOf, Step } from '../../../engine/steps/step';
import type { DailyAnswer, DailyCommand, DailyEvent, Dawn, Dusk } from './messages';

/** What has happened since dawn. */
interface Today {
  planned: boolean;
  stretch: { number: number; leg: number; miles: number; extra: boolean; walked: boolean } | null;
  mappingTried: number[];
  startled: boolean;
  /** How the day ends, once dusk has come. */
  evening: Dusk['plan'] | null;
  camp: Of<DailyEvent, 'CampMade'>['camp'] | null;
  unsafeFood: boolean;
  ate: string[];
  alert: boolean[];
  attacked: boolean;
  rest: DailyAnswer<'night'>['rest'] | null;
  rested: string[];
  spend: Record<string, number>;
  obstacles: number;
}

export interface DailyProgress {
  /** Miles along the route, and miles away from it. */
  walked: number;
  offCourse: number;
  /** The latest plans, which are also the next day's defaults. */
  dawn: Dawn | null;
  dusk: Dusk | null;
  obstacle: Omit<DailyCommand, 'type'> | null;
  today: Today;
}

export type DailyState = JourneyState<DailyProgress>;
export type DailyPlay = Play<DailyState, DailyEvent>;
export type DailyStep<Choice extends ChoiceOf<{ topic: string }> = never> = Step<
  DailyProgress,
  DailyEvent,
  Choice
>;

function newDay(): Today {
  return {
    planned: false,
    stretch: null,
    mappingTried: [],
    startled: false,
    evening: null,
    camp: null,
    unsafeFood: false,
    ate: [],
    alert: [],
    attacked: false,
    rest: null,
    rested: [],
    spend: {},
    obstacles: 0,
  };
}

export function blank(last?: DailyProgress): DailyProgress {
  const [dawn, dusk] = [last?.dawn ?? null, last?.dusk ?? null];
  return { walked: 0, offCourse: 0, dawn, dusk, obstacle: null, today: newDay() };
}

export function evolve(journey: Journey<DailyProgress>, event: DailyEvent): void {
  const { progress } = journey;
  const { today } = progress;
  switch (event.type) {
    case 'DawnBroke':
      progress.today = newDay();
      progress.obstacle = null;
      return;
    case 'DayPlanned':
      progress.dawn = factsOf(event);
      journey.guide = event.guide;
      today.planned = true;
      return;
    case 'StretchBegan': {
      const { stretch, leg, miles, extra } = event;
      today.stretch = { number: stretch, leg, miles, extra, walked: false };
      return;
    }
    case 'MappingTried':
      today.mappingTried = [...today.mappingTried, event.leg];
      return;
    case 'StretchWalked':
      progress.walked = event.walked;
      progress.offCourse = event.offCourse;
      if (today.stretch) today.stretch.walked = true;
      return;
    case 'MilesShifted':
      progress.walked = event.walked;
      progress.offCourse = event.offCourse;
      return;
    case 'AnimalsStartled':
    case 'AnimalsSettled':
      today.startled = event.type === 'AnimalsStartled';
      return;
    case 'ObstacleMet':
      progress.obstacle = factsOf(event);
      today.obstacles++;
      return;
    case 'ObstacleFaced':
      progress.obstacle = null;
      return;
    case 'DuskPlanned':
      progress.dusk = factsOf(event);
      today.evening = event.plan;
      return;
    case 'CampMade':
      today.camp = event.camp;
      return;
    case 'Foraged':
      today.unsafeFood = event.unsafe;
      return;
    case 'UnsafeFoodSpotted':
      today.unsafeFood = false;
      return;
    case 'MealServed':
      today.ate = [...event.ate];
      return;
    case 'WatchKept':
      today.alert = [...event.alert];
      return;
    case 'CampDisturbed':
      today.attacked = true;
      return;
    case 'NightSpent':
      today.rest = event.rest;
      today.rested = [...event.rested];
      return;
    case 'HitDiceChosen':
      today.spend = { ...event.spend };
      return;
    case 'AmbushOffered':
    case 'LongRestFinished':
      return;
  }
}

function factsOf<T extends { type: string }>(event: T): Omit<T, 'type'> {
  const facts: Omit<T, 'type'> & { type?: string } = copyOf(event);
  delete facts.type;
  return facts;
}
