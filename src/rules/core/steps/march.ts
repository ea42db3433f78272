import { findBearings } from '../../../engine/explore/moving';
import { amongHexes, veerStep } from '../../../engine/explore/veer';
import { changeExhaustion } from '../../../engine/party/condition';
import { creditTrait, partyTrait } from '../../../engine/party/traits';
import { askD20, askDice } from '../../../engine/steps/ask';
import { closeDay, endJourney } from '../../../engine/steps/days';
import { passed } from '../../../model/dice/outcome';
import { adventurers, characterOf } from '../../../model/party/character';
import { tidyMiles } from '../../../model/route/leg';
import { isOff } from '../../../model/rulebook/rulebook';
import { CHECKS } from '../state/checks';
import { dayMiles, HOUR_MILES, paceModifiers } from '../state/pace';
import {
  ordersOf,
  type CoreTravelPlay,
  type CoreTravelState,
  type CoreTravelStep,
} from '../state/progress';
import { countryDc, navigatorOf } from '../state/roles';
import { cover, legOfTheDay, milesLeft } from '../state/route';
import { TERMS } from '../state/terms';

function wayIsPlain({ journey }: CoreTravelState): boolean {
  return legOfTheDay(journey).road === true || isOff(journey, 'lost');
}

/** Whether the Navigator has to roll today. */
export function canGoAstray(state: CoreTravelState): boolean {
  return !wayIsPlain(state) && !partyTrait(state, 'neverLost', legOfTheDay(state.journey));
}

function walkTheDay(play: CoreTravelPlay, tenthsLost: number): string {
  const { journey } = play.state;
  const miles = dayMiles(journey, journey.progress.today.going ?? 'halt');
  const lost = tidyMiles((miles * tenthsLost) / 10);
  if (lost > 0) play.emit({ type: 'WayMissed', miles: lost });
  cover(play, tidyMiles(miles - lost), 0);
  return 'dayDie';
}

const NAVIGATE_HEXES = amongHexes(CHECKS.navigate, { failed: 'the party veers' });

export const navigate: CoreTravelStep = {
  rank: 1,
  rolls(state) {
    const { journey } = state;
    const navigator = canGoAstray(state) && navigatorOf(state);
    if (!navigator) return [];
    return [
      askD20(state, navigator, {
        what: 'navigate',
        check: journey.exploring ? NAVIGATE_HEXES : CHECKS.navigate,
        on: legOfTheDay(journey),
        skills: TERMS.skillsOf(journey, 'navigator'),
        dc: countryDc(state, 'navigator'),
        forSkill: paceModifiers(journey.progress.today.going),
      }),
    ];
  },
  rolled(play, { who }) {
    if (who && who !== ordersOf(play.state).navigator)
      play.emit({ type: 'NavigatorReplaced', who });
  },
  next(play, [roll]) {
    if (!roll || roll.outcome === 'passed-by-5') findBearings(play);
    if (roll && !passed(roll.outcome)) return play.state.journey.exploring ? 'veer' : 'astray';
    if (roll) return walkTheDay(play, 0);
    const on = legOfTheDay(play.state.journey);
    const sure = !wayIsPlain(play.state) && partyTrait(play.state, 'neverLost', on);
    if (sure) creditTrait(play, sure, on);
    return walkTheDay(play, 0);
  },
};

export const astray: CoreTravelStep = {
  rank: 2,
  rolls: (state) => [askDice(state, { what: 'astray', check: CHECKS.astray, sides: 6 })],
  next: (play, [roll]) => walkTheDay(play, roll?.total ?? 0),
};

export const veer: CoreTravelStep = veerStep({
  rank: 2,
  what: () => 'veer',
  walk: (play) => walkTheDay(play, 0),
});

/** After the day's miles and after each extra hour: the party has arrived, goes on, or stops. */
export const onward: CoreTravelStep = {
  rank: ({ today }) => 20 + 2 * (today.hours ?? 0),
  wayside: ({ journey }) => journey.progress.walked,
  next(play) {
    const { journey } = play.state;
    const { going, hours } = journey.progress.today;
    const { exploring } = journey;
    if (!exploring && milesLeft(journey) === 0) {
      closeDay(play, 0);
      return endJourney(play, 'arrived');
    }
    if (
      !going ||
      hours === null ||
      hours >= ordersOf(play.state).extraHours ||
      exploring?.resting
    ) {
      if (exploring && hours !== null) play.emit({ type: 'MarchEnded', leg: exploring.leg });
      return 'forage';
    }
    cover(play, HOUR_MILES[going], hours + 1);
    return 'forcedMarch';
  },
};

export function marchDc(hour: number): number {
  return 10 + hour;
}

export const forcedMarch: CoreTravelStep = {
  rank: ({ today }) => 19 + 2 * (today.hours ?? 0),
  rolls(state) {
    const hour = state.journey.progress.today.hours ?? 0;
    const on = legOfTheDay(state.journey);
    return adventurers(state.party).map((who) =>
      askD20(state, who, {
        what: `march/${hour}/${who.id}`,
        check: CHECKS.march,
        on,
        skills: ['conSave'],
        dc: { value: marchDc(hour), source: `extra hour ${hour}` },
      }),
    );
  },
  rolled(play, { who, outcome }) {
    if (!passed(outcome))
      changeExhaustion(play, characterOf(play.state.party, who), 1, 'forced-march');
  },
  next: () => 'onward',
};
