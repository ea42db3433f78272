import { findNamed } from '../../../base/fields';
import { creditTrait, partyTrait } from '../../../engine/party/traits';
import { askGroup, dcOn } from '../../../engine/steps/ask';
import { closeDay, endJourney } from '../../../engine/steps/days';
import {
  askForGuide,
  lostGuide,
  nameGuide,
  type GuideChoice,
} from '../../../engine/steps/shared-steps';
import { passed } from '../../../model/dice/outcome';
import { ableOf, adventurers } from '../../../model/party/character';
import { legIndexAt } from '../../../model/route/along';
import { tidyMiles, type Leg } from '../../../model/route/leg';
import { isOff } from '../../../model/rulebook/rulebook';
import { checksOf } from '../state/checks';
import { legUnderfoot, milesLeft, onward, stretchesAt, stretchMiles } from '../state/distance';
import type { DailyPlay, DailyStep, DailyState, DailyProgress } from '../state/progress';
import { holderOf } from '../state/roles';
import { ROLES, skillsOf } from '../state/terms';
import { afterFortitudeSave, fortitudeSaves } from './fortitude';

type Stretch = NonNullable<DailyProgress['today']['stretch']>;

/** The stretch being walked, and the leg on which it started. */
export function stretchOf({ journey }: DailyState): Omit<Stretch, 'walked'> & { on: Leg } {
  const { number, leg, miles, extra } = journey.progress.today.stretch as Stretch;
  return { number, leg, miles, extra, on: journey.legs[leg] ?? legUnderfoot(journey) };
}

/** The day's own stretches rank from 1 to 39, and the extra one from 70, after camp and night. */
export function inStretch(place: number): (progress: DailyProgress) => number {
  return ({ today }) => (today.evening ? 70 : (today.stretch?.number ?? 1)) + place / 10;
}

export function endDay(play: DailyPlay): number {
  const { legs, progress } = play.state.journey;
  const left = milesLeft(legs, progress);
  closeDay(play, left);
  return left;
}

export const setOut: DailyStep = {
  rank: inStretch(0),
  next(play) {
    const { legs, progress } = play.state.journey;
    const { today, dawn } = progress;
    const on = legUnderfoot(play.state.journey);
    const badWeather = dawn?.badWeather ?? false;
    const sure = on.difficult && !badWeather && partyTrait(play.state, 'sureFooted', on);
    play.emit({
      type: 'StretchBegan',
      stretch: (today.stretch?.number ?? 0) + 1,
      leg: legIndexAt(legs, progress.walked),
      miles: stretchMiles(play.state.journey, sure ? { ...on, difficult: false } : on, badWeather),
      extra: today.evening !== null,
    });
    if (sure) creditTrait(play, sure, on);
    return 'newGuide';
  },
};

export const newGuide: DailyStep<GuideChoice> = {
  rank: inStretch(0),
  choice: (state) => askForGuide(state, `new-guide/${stretchOf(state).number}`),
  chosen: nameGuide,
  next: () => 'map',
};

export const map: DailyStep = {
  rank: inStretch(1),
  rolls(state) {
    const { number, leg, on } = stretchOf(state);
    const { journey, places } = state;
    if (journey.progress.today.mappingTried.includes(leg) || findNamed(places, on.name)) return [];
    return askGroup(state, holderOf(state, 'cartographer'), {
      what: `map/${number}`,
      check: checksOf(state.journey).map,
      on,
      skills: skillsOf(state.journey, 'cartographer'),
      dc: dcOn(journey, on, ROLES.cartographer),
    });
  },
  rolled(play, { outcome }) {
    const { leg, on } = stretchOf(play.state);
    play.emit({ type: 'MappingTried', leg });
    if (!passed(outcome)) return;
    play.emit({
      type: 'PlaceMapped',
      name: on.name,
      lore: outcome === 'passed-by-5' ? (on.lore ?? '') : null,
    });
  },
  next: () => 'guide',
};

const MAPPED = { id: 'mapped', name: 'mapped', kind: 'advantage' } as const;

export const guide: DailyStep = {
  rank: inStretch(2),
  rolls(state) {
    const { number, on } = stretchOf(state);
    if (isOff(state.journey, 'lost') || partyTrait(state, 'neverLost', on)) return [];
    return askGroup(state, ableOf(state.party, [state.journey.guide]), {
      what: `guide/${number}`,
      check: checksOf(state.journey).guide,
      on,
      skills: skillsOf(state.journey, 'guide'),
      dc: dcOn(state.journey, on, ROLES.guide),
      modifiers: findNamed(state.places, on.name) ? [MAPPED] : [],
    });
  },
  next(play, [roll]) {
    const { miles, on } = stretchOf(play.state);
    if (!roll) {
      const off = isOff(play.state.journey, 'lost');
      const sure = !off && partyTrait(play.state, 'neverLost', on);
      // The Guide was lost with the roll still open.
      if (!(off || sure) || lostGuide(play.state)) return 'newGuide';
      if (sure) creditTrait(play, sure, on);
    }
    const { legs, progress } = play.state.journey;
    const { walked, offCourse } = progress;
    if (!roll || passed(roll.outcome)) {
      const after = onward(legs, progress, miles);
      const made = Math.min(miles, milesLeft(legs, progress));
      const back = offCourse > 0 && { back: tidyMiles(offCourse - after.offCourse) };
      play.emit({ type: 'StretchWalked', way: 'onward', miles: made, ...after, ...back });
    } else if (roll.outcome === 'failed-by-5') {
      play.emit({
        type: 'StretchWalked',
        way: 'astray',
        miles,
        walked,
        offCourse: offCourse + miles,
      });
    } else {
      play.emit({ type: 'StretchWalked', way: 'stalled', miles: 0, walked, offCourse });
    }
    return isOff(play.state.journey, 'scouting') ? 'houseStretch' : 'scout';
  },
};

export const rush: DailyStep = {
  rank: inStretch(8),
  wayside: ({ journey }) => journey.progress.walked,
  rolls(state) {
    const { number, extra, on } = stretchOf(state);
    if (extra || state.journey.progress.dawn?.pace !== 'rush') return [];
    return fortitudeSaves(
      state,
      adventurers(state.party),
      `rush/${number}`,
      checksOf(state.journey).rush,
      on,
    );
  },
  rolled: afterFortitudeSave('rush'),
  next(play) {
    const { legs, progress } = play.state.journey;
    const { number, extra } = stretchOf(play.state);
    if (extra) return progress.today.evening === 'press-on' ? 'noSupper' : 'sleep';
    if (milesLeft(legs, progress) === 0) {
      endDay(play);
      return endJourney(play, 'arrived');
    }
    return number < stretchesAt(play.state.journey, progress.dawn?.pace) ? 'setOut' : 'march';
  },
};

export const march: DailyStep = {
  rank: 40,
  rolls(state) {
    const { settings, progress } = state.journey;
    if (!settings.dailySave || progress.dawn?.pace === 'rush') return [];
    return fortitudeSaves(
      state,
      adventurers(state.party),
      'daily',
      checksOf(state.journey).march,
      legUnderfoot(state.journey),
    );
  },
  rolled: afterFortitudeSave('march'),
  next: () => 'dusk',
};
