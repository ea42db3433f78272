import type { Of } from '../../../base/message';
import { changeHitDice } from '../../../engine/party/condition';
import { creditTrait, ownTrait, partyTrait, unspared } from '../../../engine/party/traits';
import { askD20, askGroup, dcOn } from '../../../engine/steps/ask';
import { changePool } from '../../../engine/stores/pools';
import { atHand, eaters, feedFollowers, openServing } from '../../../engine/stores/serving';
import { drink, gatherWater } from '../../../engine/stores/water';
import { passed, type Check, type Outcome } from '../../../model/dice/outcome';
import type { OpenRoll } from '../../../model/dice/roll';
import {
  ableOf,
  adventurers,
  idsOf,
  isAble,
  mouths,
  type Character,
} from '../../../model/party/character';
import { proficiencyBonus } from '../../../model/party/sheet';
import { isOff } from '../../../model/rulebook/rulebook';
import { checksOf } from '../state/checks';
import { legAtDusk, legUnderfoot } from '../state/distance';
import type { DailyEvent, Dusk } from '../state/messages';
import type { DailyPlay, DailyStep, DailyState } from '../state/progress';
import { numbersOf, ROLES, skillsOf } from '../state/terms';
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
      check: checksOf(state.journey).camp,
      on: legUnderfoot(state.journey),
      skills: skillsOf(state.journey, 'encamper'),
      dc: dcOn(state.journey, legUnderfoot(state.journey), ROLES.encamper),
    }),
  next(play, [roll]) {
    const { journey } = play.state;
    const failed = roll?.outcome === 'failed-by-5' ? 'exposed' : 'found';
    if (!isOff(journey, 'camp'))
      play.emit({ type: 'CampMade', camp: passed(roll?.outcome) ? 'hidden' : failed });
    return isOff(journey, 'food') ? 'houseCamp' : 'forage';
  },
};

export const forage: DailyStep = {
  rank: 43,
  rolls: (state) =>
    askGroup(state, ableOf(state.party, duskOf(state).foragers), {
      what: 'forage',
      check: checksOf(state.journey).forage,
      on: legUnderfoot(state.journey),
      skills: skillsOf(state.journey, 'forager'),
      dc: dcOn(state.journey, legUnderfoot(state.journey), ROLES.forager),
    }),
  rolled(play, { outcome }) {
    const { state } = play;
    const on = legUnderfoot(state.journey);
    const each = outcome === 'passed-by-5' ? 2 : outcome === 'passed' ? 1 : 0;
    const foragers = ableOf(state.party, duskOf(state).foragers);
    const doubled = each > 0 && partyTrait(state, 'doubleForage', on, foragers);
    const purified = outcome === 'failed-by-5' && partyTrait(state, 'purifies', on);
    const rations = each * mouths(state.party).length * (doubled ? 2 : 1);
    play.emit({ type: 'Foraged', rations, unsafe: outcome === 'failed-by-5' && !purified });
    for (const held of [doubled, purified]) if (held) creditTrait(play, held, on);
    changePool(play, 'rations', rations, 'forage');
    gatherWater(play, rations);
  },
  next: () => 'ingredients',
};

export const ingredients: DailyStep = {
  rank: 44,
  rolls(state) {
    const [who] = ableOf(state.party, [duskOf(state).cook]);
    if (!who?.utensils || !state.journey.progress.today.unsafeFood) return [];
    return [
      cooksRoll(
        state,
        who,
        'ingredients',
        checksOf(state.journey).ingredients,
        numbersOf(state.journey).ingredientsDc,
      ),
    ];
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
    if (!who || duskOf(state).fed || !anyoneEats(state)) return [];
    return [
      cooksRoll(
        state,
        who,
        'cook',
        checksOf(state.journey).cook,
        state.journey.roleDcs[ROLES.cook.id] ?? numbersOf(state.journey).cookDc,
      ),
    ];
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
      ? fortitudeSaves(
          state,
          livingOnFood(state),
          'sick',
          checksOf(state.journey).sickness,
          legAtDusk(state.journey),
        )
      : [],
  rolled: afterFortitudeSave('sickness'),
  next(play) {
    if (play.state.journey.progress.today.unsafeFood) creditAbstainers(play);
    return 'hunger';
  },
};

/** A party that presses on eats nothing, whatever the pool holds. */
export const noSupper: DailyStep = {
  rank: 80,
  next(play) {
    if (isOff(play.state.journey, 'food')) return 'sleep';
    const { fed } = duskOf(play.state);
    announce(play, fed ? 'provided' : 'plain', fed ? diners(play.state) : []);
    return 'hunger';
  },
};

export const hunger: DailyStep = {
  rank: ({ today }) => (today.evening === 'press-on' ? 81 : 47),
  rolls(state) {
    const { ate } = state.journey.progress.today;
    const hungry = livingOnFood(state).filter(({ id }) => !ate.includes(id));
    return fortitudeSaves(
      state,
      hungry,
      'hunger',
      checksOf(state.journey).hunger,
      legAtDusk(state.journey),
    );
  },
  rolled: afterFortitudeSave('hunger'),
  next(play) {
    const { state } = play;
    const { ate } = state.journey.progress.today;
    if (
      state.party.some(({ traits }) => traits) &&
      diners(state).some(({ id }) => !ate.includes(id))
    )
      creditAbstainers(play);
    drink(play, legAtDusk(state.journey), duskOf(state).eatFirst);
    return state.journey.progress.today.evening === 'press-on' ? 'sleep' : 'houseCamp';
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
    on: null,
    skills: [],
    modifiers: who.utensils ? [utensils] : [],
    dc: { value: dc, source: 'the Cook’s DC' },
  });
}

/** Those who can go hungry, or be sickened by what is eaten. */
function livingOnFood(state: DailyState): Character[] {
  return eaters(state, legAtDusk(state.journey)).filter(isAble);
}

/** Names the traits of those who need no food, when others have to save. */
function creditAbstainers(play: DailyPlay): void {
  unspared(play, adventurers(play.state.party), 'needsNoFood', legAtDusk(play.state.journey));
}

export function hasEaten(state: DailyState, who: Character): boolean {
  const { journey } = state;
  return (
    isOff(journey, 'food') ||
    journey.progress.today.ate.includes(who.id) ||
    ownTrait(state, who, 'needsNoFood', legAtDusk(journey)) !== undefined
  );
}

/** Everybody who wants to eat, in the order they are served. */
export function servingOrder(state: DailyState, { fasting, eatFirst }: Dusk): Character[] {
  return eaters(state, legAtDusk(state.journey), eatFirst).filter(
    ({ id }) => !fasting.includes(id),
  );
}

function diners(state: DailyState): Character[] {
  return servingOrder(state, duskOf(state));
}

function anyoneEats(state: DailyState): boolean {
  return diners(state).length > 0 && atHand(state, 'rations', legAtDusk(state.journey)) > 0;
}

function serve(play: DailyPlay, meal: Meal): void {
  const food = openServing(play, 'rations', legAtDusk(play.state.journey));
  const waiting = diners(play.state);
  if (meal === 'ruined') food.take(waiting.length, 'ruined-meal');
  const ate = waiting.slice(0, food.left);
  announce(play, meal, ate);
  food.take(ate.length, 'meal');
  for (const who of ate) changeHitDice(play, who, HIT_DICE_FROM[meal] ?? 0, 'meal');
  feedFollowers(play, food);
}

function announce(play: DailyPlay, meal: Meal, ate: readonly Character[]): void {
  const { state } = play;
  const hungry = eaters(state, legAtDusk(state.journey)).filter((who) => !ate.includes(who));
  play.emit({ type: 'MealServed', meal, ate: idsOf(ate), hungry: idsOf(hungry) });
}
