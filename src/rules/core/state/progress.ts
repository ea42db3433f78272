import { copyOf } from '../../../base/copy';
import type { Play } from '../../../engine/state/play';
import type { Journey, JourneyState } from '../../../engine/state/state';
import type { AnyChoice, Step } from '../../../engine/steps/step';
import type { CoreTravelEvent, Orders } from './messages';

/** What has happened since dawn. */
interface Today {
  /** The pace, once the day is planned, and the leg on which it dawned. */
  going: Orders['pace'] | null;
  leg: number | null;
  /** Null until the ordinary day has been walked, and then the extra hours so far. */
  hours: number | null;
  /** The Foragers who passed. */
  lucky: string[];
  /** Null until supper. */
  hungry: string[] | null;
  disturbed: boolean;
  restLost: boolean;
}

export interface CoreTravelProgress {
  walked: number;
  /** The latest, which are also the next day's defaults. */
  orders: Orders | null;
  /** Who went without at the latest supper, and for how many days in a row. */
  hunger: { date: number; days: Record<string, number> } | null;
  today: Today;
}

export type CoreTravelState = JourneyState<CoreTravelProgress>;
export type CoreTravelPlay = Play<CoreTravelState, CoreTravelEvent>;
export type CoreTravelStep<Choice extends AnyChoice = never> = Step<
  CoreTravelProgress,
  CoreTravelEvent,
  Choice
>;

function newDay(): Today {
  return {
    going: null,
    leg: null,
    hours: null,
    lucky: [],
    hungry: null,
    disturbed: false,
    restLost: false,
  };
}

export function blank(last?: CoreTravelProgress): CoreTravelProgress {
  return { walked: 0, orders: last?.orders ?? null, hunger: last?.hunger ?? null, today: newDay() };
}

/** For the steps after dawn, when there always are some. */
export function ordersOf({ journey }: CoreTravelState): Orders {
  return journey.progress.orders as Orders;
}

/** Gives a character one role, or none, in place of any that they held. */
export function withRole(
  orders: Orders,
  who: string,
  role: 'navigator' | 'lookout' | 'forager' | 'none',
): Orders {
  const others = (ids: readonly string[]): string[] => ids.filter((id) => id !== who);
  const kept = orders.navigator === who ? null : orders.navigator;
  return {
    ...orders,
    navigator: role === 'navigator' ? who : kept,
    lookouts: [...others(orders.lookouts), ...(role === 'lookout' ? [who] : [])],
    foragers: [...others(orders.foragers), ...(role === 'forager' ? [who] : [])],
  };
}

export function evolve({ progress }: Journey<CoreTravelProgress>, event: CoreTravelEvent): void {
  const { today } = progress;
  switch (event.type) {
    case 'MorningCame':
      progress.today = newDay();
      return;
    case 'MarchPlanned':
      progress.orders = copyOf(event.orders);
      today.going = event.going;
      today.leg = event.leg;
      return;
    case 'NavigatorReplaced':
      progress.orders &&= withRole(progress.orders, event.who, 'navigator');
      return;
    case 'MilesCovered':
      progress.walked = event.walked;
      today.hours = event.hour;
      return;
    case 'MarchEnded':
      today.leg = event.leg;
      return;
    case 'ForagersReturned':
      today.lucky = [...event.lucky];
      return;
    case 'RationsShared':
      progress.hunger = { date: event.date, days: { ...event.hungry } };
      today.hungry = Object.keys(event.hungry);
      return;
    case 'NightDisturbed':
      today.disturbed = true;
      return;
    case 'RestLost':
      today.restLost = true;
      return;
    case 'WayMissed':
    case 'HaulFound':
    case 'PartyRested':
      return;
  }
}
