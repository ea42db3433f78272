import type { Of } from '../../campaign/message';
import { passed, type Check, type Outcome } from '../../dice/outcome';
import type { OpenRoll } from '../../dice/roll';
import {
  ableOf,
  adventurers,
  idsOf,
  mouths,
  type Character,
  type Party,
} from '../../party/character';
import { changeHitDice, changeRations } from '../../party/condition';
import { proficiencyBonus } from '../../party/sheet';
import { askD20, askGroup, dcOn } from '../ask';
import { CHECKS, ROLE_SKILLS } from './checks';
import { legUnderfoot } from './distance';
import { afterFortitudeSave, fortitudeSaves } from './fortitude';
import type { DailyEvent, Dusk } from './messages';
import type { DailyPlay, DailyStep, DailyTrip } from './progress';

type Meal = Of<DailyEvent, 'MealServed'>['meal'];

const MEALS: Partial<Record<Outcome, Meal>> = {
  'passed-by-5': 'gourmet',
  passed: 'good',
  failed: 'poor',
  'failed-by-5': 'ruined',
};
const HIT_DICE_FROM: Partial<Record<Meal, number>> = { gourmet: 2, good: 1 };

export function duskOf({ journey }: DailyTrip): Dusk {
  return journey.progress.dusk as Dusk;
}

export const camp: DailyStep = {
  rank: 42,
  rolls: (trip) =>
    askGroup(trip, ableOf(trip.party, duskOf(trip).encampers), {
      what: 'camp',
      check: CHECKS.camp,
      skills: ROLE_SKILLS.encamper,
      dc: dcOn(trip.journey, legUnderfoot(trip.journey), 'Encamper'),
    }),
  next(play, [roll]) {
    if (passed(roll?.outcome)) play.emit({ type: 'CampMade', camp: 'hidden' });
    else
      play.emit({ type: 'CampMade', camp: roll?.outcome === 'failed-by-5' ? 'exposed' : 'found' });
    return 'forage';
  },
};

export const forage: DailyStep = {
  rank: 43,
  rolls: (trip) =>
    askGroup(trip, ableOf(trip.party, duskOf(trip).foragers), {
      what: 'forage',
      check: CHECKS.forage,
      skills: ROLE_SKILLS.forager,
      dc: dcOn(trip.journey, legUnderfoot(trip.journey), 'Forager'),
    }),
  rolled(play, { outcome }) {
    const each = outcome === 'passed-by-5' ? 2 : outcome === 'passed' ? 1 : 0;
    const rations = each * mouths(play.state.party).length;
    play.emit({ type: 'Foraged', rations, unsafe: outcome === 'failed-by-5' });
    changeRations(play, rations, 'forage');
  },
  next: () => 'ingredients',
};

export const ingredients: DailyStep = {
  rank: 44,
  rolls(trip) {
    const [who] = ableOf(trip.party, [duskOf(trip).cook]);
    if (!who?.utensils || !trip.journey.progress.today.unsafeFood) return [];
    return [cooksRoll(trip, who, 'ingredients', CHECKS.ingredients, 15)];
  },
  rolled(play, { outcome }) {
    if (passed(outcome)) play.emit({ type: 'UnsafeFoodSpotted' });
  },
  next: () => 'cook',
};

export const cook: DailyStep = {
  rank: 45,
  rolls(trip) {
    const [who] = ableOf(trip.party, [duskOf(trip).cook]);
    if (!who || duskOf(trip).fed || served(trip).length === 0) return [];
    return [cooksRoll(trip, who, 'cook', CHECKS.cook, trip.journey.roleDcs.Cook ?? 10)];
  },
  next(play, [roll]) {
    if (duskOf(play.state).fed) announce(play, 'provided', diners(play.state));
    else serve(play, (roll?.outcome && MEALS[roll.outcome]) ?? 'plain');
    return 'sickness';
  },
};

export const sickness: DailyStep = {
  rank: 46,
  rolls: (trip) =>
    trip.journey.progress.today.unsafeFood
      ? fortitudeSaves(trip, adventurers(trip.party), 'sick', CHECKS.sickness)
      : [],
  rolled: afterFortitudeSave('sickness'),
  next: () => 'hunger',
};

/** A party that presses on eats nothing, whatever the pool holds. */
export const noSupper: DailyStep = {
  rank: 80,
  next(play) {
    const { fed } = duskOf(play.state);
    announce(play, fed ? 'provided' : 'plain', fed ? diners(play.state) : []);
    return 'hunger';
  },
};

export const hunger: DailyStep = {
  rank: ({ today }) => (today.evening === 'press-on' ? 81 : 47),
  rolls(trip) {
    const { ate } = trip.journey.progress.today;
    const hungry = adventurers(trip.party).filter(({ id }) => !ate.includes(id));
    return fortitudeSaves(trip, hungry, 'hunger', CHECKS.hunger);
  },
  rolled: afterFortitudeSave('hunger'),
  next({ state }) {
    const { evening, camp: made } = state.journey.progress.today;
    if (evening === 'press-on') return 'sleep';
    return made === 'hidden' ? 'night' : 'watch';
  },
};

function cooksRoll(
  trip: DailyTrip,
  who: Character,
  what: string,
  check: Check,
  dc: number,
): OpenRoll {
  const bonus = who.utensils
    ? [{ name: 'cook’s utensils', amount: proficiencyBonus(who.level) }]
    : [];
  return askD20(trip, who, {
    what,
    check,
    skills: [],
    bonus,
    dc: { value: dc, source: 'the Cook’s DC' },
  });
}

/** Everybody who wants to eat, in the order they are served. */
export function servingOrder(party: Party, { fasting, eatFirst = [] }: Dusk): Character[] {
  const place = ({ id }: Character): number =>
    eatFirst.includes(id) ? eatFirst.indexOf(id) : eatFirst.length;
  return mouths(party)
    .filter(({ id }) => !fasting.includes(id))
    .sort((a, b) => place(a) - place(b));
}

function diners(trip: DailyTrip): Character[] {
  return servingOrder(trip.party, duskOf(trip));
}

function served(trip: DailyTrip): Character[] {
  return diners(trip).slice(0, trip.rations);
}

function serve(play: DailyPlay, meal: Meal): void {
  if (meal === 'ruined') changeRations(play, -served(play.state).length, 'ruined-meal');
  const ate = served(play.state);
  announce(play, meal, ate);
  changeRations(play, -ate.length, 'meal');
  for (const who of ate) changeHitDice(play, who, HIT_DICE_FROM[meal] ?? 0, 'meal');
}

function announce(play: DailyPlay, meal: Meal, ate: readonly Character[]): void {
  const hungry = mouths(play.state.party).filter((who) => !ate.includes(who));
  play.emit({ type: 'MealServed', meal, ate: idsOf(ate), hungry: idsOf(hungry) });
}
