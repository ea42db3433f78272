import type { Of } from '../../../base/message';
import type { Audience } from '../../../engine/diary/diary';
import { exhaustionFact, type ExhaustionFact } from '../../../engine/diary/exhaustion-words';
import { believedLeg } from '../../../engine/explore/moving';
import type { CoreEvent } from '../../../engine/state/core-events';
import { provided } from '../../../engine/stores/serving';
import { ableOf, adventurers, idsOf } from '../../../model/party/character';
import { legIndexAt } from '../../../model/route/along';
import type { Country } from '../../../model/route/country';
import { legUnderfoot, milesLeft, stretchesAt } from '../state/distance';
import type { DailyEvent, Dawn } from '../state/messages';
import type { DailyState } from '../state/progress';
import { travellers } from '../state/roles';
import { shelterOf } from '../steps/night';

export interface Stretch {
  kind: 'stretch';
  /** As the party counts them, whichever way they led. None means that the way was not found. */
  miles: number;
  /** Whether it was the day's first, or its last by daylight, or the extra one in the dark. */
  first: boolean;
  last: boolean;
  extra: boolean;
  guide: string | null;
  rough: boolean;
  country?: Country;
  /** The leg that it led into. */
  reached: string | null;
  /** For the DM only: the miles off course before it and after. */
  offCourse?: [before: number, after: number];
}

export interface Meal extends Omit<Of<DailyEvent, 'MealServed'>, 'type'> {
  kind: 'meal';
  cook: string | null;
  fasting: string[];
  /** Whether it took the last of the rations. */
  last: boolean;
}

export type DailyFact =
  | Stretch
  | Meal
  | { kind: 'plan'; setOut: boolean; pace: Dawn['pace']; badWeather: boolean }
  | { kind: 'slipped-past'; scout: string }
  | { kind: 'animals'; bolted: boolean }
  | { kind: 'obstacle'; what: string | null; who: string[]; passed: boolean }
  | { kind: 'shifted'; by: number }
  | { kind: 'pressed-on' }
  | { kind: 'sheltered' }
  | { kind: 'foraged'; who: string[]; rations: number; unsafe?: true }
  | { kind: 'spotted'; cook: string | null }
  | {
      kind: 'night';
      rest: Of<DailyEvent, 'NightSpent'>['rest'];
      attacked: boolean;
      awake: string[];
    }
  | ExhaustionFact
  | { kind: 'healed'; who: string; count: number };

/** How well the camp was hidden and how the watch went are no facts: they foretell the night. */
export function fact(
  event: DailyEvent | CoreEvent,
  state: DailyState,
  audience: Audience,
): DailyFact | null {
  const { journey, party } = state;
  const { dawn, dusk, today, obstacle } = journey.progress;
  switch (event.type) {
    case 'DayPlanned': {
      const { pace, badWeather } = event;
      return { kind: 'plan', setOut: journey.day === 1, pace, badWeather };
    }
    case 'StretchWalked':
      return stretch(event, state, audience);
    case 'MilesShifted':
      return event.by > 0 || audience === 'dm' ? { kind: 'shifted', by: event.by } : null;
    case 'AmbushOffered':
      return !event.taken && dawn?.scout ? { kind: 'slipped-past', scout: dawn.scout } : null;
    case 'AnimalsSettled':
      return { kind: 'animals', bolted: event.bolted };
    case 'ObstacleFaced': {
      const who = idsOf(travellers(state));
      return { kind: 'obstacle', what: obstacle?.what ?? null, who, passed: event.passed };
    }
    case 'DuskPlanned':
      return event.plan === 'press-on' ? { kind: 'pressed-on' } : null;
    case 'Foraged': {
      const who = idsOf(ableOf(party, dusk?.foragers ?? []));
      const unsafe = audience === 'dm' && event.unsafe;
      return { kind: 'foraged', who, rations: event.rations, ...(unsafe && { unsafe }) };
    }
    case 'UnsafeFoodSpotted':
      return { kind: 'spotted', cook: dusk?.cook ?? null };
    case 'MealServed': {
      const { meal, ate, hungry } = event;
      const fasting = hungry.filter((id) => today.evening === 'camp' && dusk?.fasting.includes(id));
      const wasted = meal === 'ruined' ? ate.length + hungry.length - fasting.length : 0;
      const free = Math.max(0, provided(state, 'rations', legUnderfoot(journey)) - wasted);
      const last = meal !== 'provided' && state.rations > 0 && ate.length === state.rations + free;
      return { kind: 'meal', meal, ate, hungry, fasting, last, cook: dusk?.cook ?? null };
    }
    case 'EncounterEnded':
      return !event.wavedOff && journey.encounter?.when === 'night' && shelterOf(state)
        ? { kind: 'sheltered' }
        : null;
    case 'NightSpent': {
      const awake = idsOf(adventurers(party)).filter((id) => !event.rested.includes(id));
      return { kind: 'night', rest: event.rest, attacked: today.attacked, awake };
    }
    case 'ExhaustionChanged':
      return exhaustionFact(event);
    case 'HpChanged':
      return event.cause === 'rest' ? { kind: 'healed', who: event.who, count: event.by } : null;
    default:
      return null;
  }
}

function stretch(
  event: Of<DailyEvent, 'StretchWalked'>,
  state: DailyState,
  audience: Audience,
): Stretch {
  const { journey } = state;
  const { legs, progress, guide, exploring } = journey;
  const { number = 1, extra = false, leg = 0 } = progress.today.stretch ?? {};
  const arrived = !exploring && milesLeft(legs, event) === 0;
  const now = exploring ? leg : legIndexAt(legs, event.walked);

  const on = exploring && audience !== 'dm' ? believedLeg(state) : legs[leg];
  return {
    kind: 'stretch',
    miles: event.miles,
    first: number === 1,
    last: arrived || number >= stretchesAt(journey, progress.dawn?.pace),
    extra,
    guide,
    rough: on?.difficult ?? false,
    country: on?.country,
    reached: now > leg ? (legs[now]?.name ?? null) : null,
    ...(audience === 'dm' && { offCourse: [progress.offCourse, event.offCourse] }),
  };
}
