import type { Of } from '../../../base/message';
import { changeHitDice, changeRations } from '../../../engine/party/condition';
import { askD20, askGroup, dcOn } from '../../../engine/steps/ask';
import { passed, type Check, type Outcome } from '../../../model/dice/outcome';
import type { OpenRoll } from '../../../model/dice/roll';
import {
  ableOf,
  adventurers,
  idsOf,
  mouths,
  type Character,
  type Party,
} from '../../../model/party/character';
import { proficiencyBonus } from '../../../model/party/sheet';
import { ROLES, CHECKS, ROLE_SKILLS } from '../state/checks';
import { legUnderfoot } from '../state/distance';
import type { DailyEvent, Dusk } from '../state/messages';
import type { DailyPlay, DailyStep, DailyState } from '../state/progress';
import { afterFortitudeSave, fortitudeSaves } from './fortitude';

type Meal = Of<DailyEvent, 'MealServed'>['meal'];

const MEALS: Partial<Record<Outcome, Meal>> = {
  'passed-by-5': 'gourmet',
  passed: 'good',
  failed: 'poor',
  'failed-by-5': 'ruined',
};
const HIT_DICE_FROM: Partial<Record<Meal, number>> = { gourmet: 2, good: 1 };

export function duskOf({ journey }: DailyState): Dusk {
  return journey.progress.dusk as Dusk;
}

export const camp: DailyStep = {
  rank: 42,
  rolls: (state) =>
    askGroup(state, ableOf(state.party, duskOf(state).encampers), {
      what: 'camp',
      check: CHECKS.camp,
      skills: ROLE_SKILLS.encamper,
      dc: dcOn(state.journey, legUnderfoot(state.journey), ROLES.encamper),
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
  rolls: (state) =>
    askGroup(state, ableOf(state.party, duskOf(state).foragers), {
      what: 'forage',
      check: CHECKS.forage,
      skills: ROLE_SKILLS.forager,
      dc: dcOn(state.journey, legUnderfoot(state.journey), ROLES.forager),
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
  rolls(state) {
    const [who] = ableOf(state.party, [duskOf(state).cook]);
    if (!who?.utensils || !state.journey.progress.today.unsafeFood) return [];
    return [cooksRoll(state, who, 'ingredients', CHECKS.ingredients, 15)];
  },
  rolled(play, { outcome }) {
    if (passed(outcome)) play.emit({ type: 'UnsafeFoodSpotted' });
  },
  next: () => 'cook',
};

export const cook: DailyStep = {
  rank: 45,
  rolls(state) {
    const [who] = ableOf(state.party, [duskOf(state).cook]);
    if (!who || duskOf(state).fed || served(state).length === 0) return [];
    return [cooksRoll(state, who, 'cook', CHECKS.cook, state.journey.roleDcs[ROLES.cook.id] ?? 10)];
  },
  next(play, [roll]) {
    if (duskOf(play.state).fed) announce(play, 'provided', diners(play.state));
    else serve(play, (roll?.outcome && MEALS[roll.outcome]) ?? 'plain');
    return 'sickness';
  },
};

export const sickness: DailyStep = {
  rank: 46,
  rolls: (state) =>
    state.journey.progress.today.unsafeFood
      ? fortitudeSaves(state, adventurers(state.party), 'sick', CHECKS.sickness)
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
  rolls(state) {
    const { ate } = state.journey.progress.today;
    const hungry = adventurers(state.party).filter(({ id }) => !ate.includes(id));
    return fortitudeSaves(state, hungry, 'hunger', CHECKS.hunger);
  },
  rolled: afterFortitudeSave('hunger'),
  next({ state }) {
    const { evening, camp: made } = state.journey.progress.today;
    if (evening === 'press-on') return 'sleep';
    return made === 'hidden' ? 'night' : 'watch';
  },
};

function cooksRoll(
  state: DailyState,
  who: Character,
  what: string,
  check: Check,
  dc: number,
): OpenRoll {
  const amount = proficiencyBonus(who.level);
  const utensils = { id: 'utensils', name: 'cook’s utensils', kind: 'bonus', amount } as const;
  return askD20(state, who, {
    what,
    check,
    skills: [],
    modifiers: who.utensils ? [utensils] : [],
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

function diners(state: DailyState): Character[] {
  return servingOrder(state.party, duskOf(state));
}

function served(state: DailyState): Character[] {
  return diners(state).slice(0, state.rations);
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
