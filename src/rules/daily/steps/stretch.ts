import { isMapped, mapLeg } from '../../../engine/explore/mapping';
import { coverMiles, findBearings, legNow } from '../../../engine/explore/moving';
import { amongHexes, veerStep } from '../../../engine/explore/veer';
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
import { tidyMiles, type Leg } from '../../../model/route/leg';
import { isOff } from '../../../model/rulebook/rulebook';
import { checksOf } from '../state/checks';
import {
  legUnderfoot,
  milesLeft,
  onward,
  stretchesAt,
  stretchMiles,
  hasArrived,
} from '../state/distance';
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

/** Closes the day, and says whether the journey's end has been reached. */
export function endDay(play: DailyPlay): boolean {
  const { journey } = play.state;
  closeDay(play, journey.exploring ? 0 : milesLeft(journey.legs, journey.progress));
  return hasArrived(journey);
}

export const setOut: DailyStep = {
  rank: inStretch(0),
  next(play) {
    const { progress } = play.state.journey;
    const { today, dawn } = progress;
    const on = legUnderfoot(play.state.journey);
    const badWeather = dawn?.badWeather ?? false;
    const sure = on.difficult && !badWeather && partyTrait(play.state, 'sureFooted', on);
    play.emit({
      type: 'StretchBegan',
      stretch: (today.stretch?.number ?? 0) + 1,
      leg: legNow(play.state.journey, progress.walked),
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
    const { journey } = state;
    if (journey.progress.today.mappingTried.includes(leg) || isMapped(state, leg)) return [];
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
    mapLeg(play, leg, on.name, outcome === 'passed-by-5' ? (on.lore ?? '') : null);
  },
  next: () => 'guide',
};

const MAPPED = { id: 'mapped', name: 'mapped', kind: 'advantage' } as const;

export const guide: DailyStep = {
  rank: inStretch(2),
  rolls(state) {
    const { number, leg, on } = stretchOf(state);
    const check = checksOf(state.journey).guide;
    if (isOff(state.journey, 'lost') || partyTrait(state, 'neverLost', on)) return [];
    return askGroup(state, ableOf(state.party, [state.journey.guide]), {
      what: `guide/${number}`,
      check: state.journey.exploring
        ? amongHexes(check, { failed: check.outcomes.failed, 'failed-by-5': 'the party veers' })
        : check,
      on,
      skills: skillsOf(state.journey, 'guide'),
      dc: dcOn(state.journey, on, ROLES.guide),
      modifiers: isMapped(state, leg) ? [MAPPED] : [],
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
    const { legs, progress, exploring } = play.state.journey;
    const { walked, offCourse } = progress;
    if (exploring && roll?.outcome !== 'failed') {
      if (roll?.outcome === 'failed-by-5') return 'veer';
      if (!roll || roll.outcome === 'passed-by-5') findBearings(play);
      return walkAmongHexes(play);
    }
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
    return afterWalking(play.state);
  },
};

function afterWalking({ journey }: DailyState): string {
  return isOff(journey, 'scouting') ? 'houseStretch' : 'scout';
}

function walkAmongHexes(play: DailyPlay): string {
  const { miles } = stretchOf(play.state);
  const walked = tidyMiles(play.state.journey.progress.walked + miles);
  play.emit({ type: 'StretchWalked', way: 'onward', miles, walked, offCourse: 0 });
  coverMiles(play, miles);
  return afterWalking(play.state);
}

export const veer: DailyStep = veerStep({
  rank: inStretch(2.5),
  what: (state) => `veer/${stretchOf(state).number}`,
  walk: walkAmongHexes,
});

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
    const { progress, exploring } = play.state.journey;
    const { number, extra } = stretchOf(play.state);
    if (extra) return progress.today.evening === 'press-on' ? 'noSupper' : 'sleep';
    if (exploring?.resting) return 'march';
    if (hasArrived(play.state.journey)) {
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
