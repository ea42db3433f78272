import { changeExhaustion } from '../../../engine/party/condition';
import { creditTrait, ownTrait } from '../../../engine/party/traits';
import { askD20, askDice } from '../../../engine/steps/ask';
import { changePool } from '../../../engine/stores/pools';
import { eaters, feedFollowers, openServing } from '../../../engine/stores/serving';
import { drink, gatherWater } from '../../../engine/stores/water';
import { passed } from '../../../model/dice/outcome';
import { ableOf, characterOf, isAble } from '../../../model/party/character';
import { bonusOf } from '../../../model/party/sheet';
import { isOff } from '../../../model/rulebook/rulebook';
import { CHECKS } from '../state/checks';
import { paceModifiers } from '../state/pace';
import {
  ordersOf,
  type CoreTravelPlay,
  type CoreTravelState,
  type CoreTravelStep,
} from '../state/progress';
import { countryDc, foragersOf } from '../state/roles';
import { legOfTheDay } from '../state/route';
import { HUNGRY_DAYS, TERMS } from '../state/terms';

export const forage: CoreTravelStep = {
  rank: 40,
  rolls: (state) =>
    foragersOf(state).map((who) =>
      askD20(state, who, {
        what: `forage/${who.id}`,
        check: CHECKS.forage,
        on: legOfTheDay(state.journey),
        skills: TERMS.skillsOf(state.journey, 'forager'),
        dc: countryDc(state, 'forager'),
        forSkill: paceModifiers(state.journey.progress.today.going),
      }),
    ),
  next(play, rolled) {
    if (rolled.length === 0) return 'supper';
    const lucky = ordersOf(play.state).foragers.filter((id) =>
      rolled.some(({ who, outcome }) => who === id && passed(outcome)),
    );
    play.emit({ type: 'ForagersReturned', lucky });
    return 'haul';
  },
};

export const haul: CoreTravelStep = {
  rank: 41,
  rolls: (state) =>
    ableOf(state.party, state.journey.progress.today.lucky).map((roller) =>
      askDice(state, {
        what: `haul/${roller.id}`,
        check: CHECKS.haul,
        sides: 6,
        roller,
        modifiers: [
          { id: 'wisdom', name: 'Wisdom', kind: 'bonus', amount: bonusOf(roller, 'wis') },
        ],
      }),
    ),
  rolled(play, roll) {
    const { state } = play;
    const [who, on] = [characterOf(state.party, roll.who), legOfTheDay(state.journey)];
    const doubled = ownTrait(state, who, 'doubleForage', on);
    const rations = Math.max(1, roll.total) * (doubled ? 2 : 1);
    play.emit({ type: 'HaulFound', who: who.id, rations });
    if (doubled) creditTrait(play, doubled, on);
    changePool(play, 'rations', rations, 'forage');
    gatherWater(play, rations);
  },
  next: () => 'supper',
};

/** The days in a row that a character had gone without food, as of last night. */
export function daysUnfed({ journey, today }: CoreTravelState, id: string): number {
  const { hunger } = journey.progress;
  return hunger?.date === today - 1 ? (hunger.days[id] ?? 0) : 0;
}

function eat(play: CoreTravelPlay): void {
  const { state } = play;
  const on = legOfTheDay(state.journey);
  const { fed, servedFirst } = ordersOf(state);
  if (fed) return play.emit({ type: 'RationsShared', hungry: {}, date: state.today });

  const food = openServing(play, 'rations', on);
  const waiting = eaters(state, on, servedFirst);
  const unfed = waiting.slice(food.left);
  const hungry = Object.fromEntries(unfed.map(({ id }) => [id, daysUnfed(state, id) + 1]));
  play.emit({ type: 'RationsShared', hungry, date: state.today });
  food.take(waiting.length, 'meal');
  feedFollowers(play, food);
  for (const who of unfed.filter(isAble)) {
    if ((hungry[who.id] ?? 0) >= HUNGRY_DAYS) changeExhaustion(play, who, 1, 'hunger');
  }
}

export const supper: CoreTravelStep = {
  rank: 42,
  next(play) {
    const { journey } = play.state;
    if (!isOff(journey, 'food')) eat(play);
    drink(play, legOfTheDay(journey), ordersOf(play.state).servedFirst);
    return 'house';
  },
};
