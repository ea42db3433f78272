import { creditTrait, ownTrait, partyTrait, type HeldTrait } from '../../../engine/party/traits';
import { askDice, askGroup, dcOn, keyOf } from '../../../engine/steps/ask';
import { beginEncounter, surpriseParty } from '../../../engine/steps/encounter';
import {
  askAboutEncounter,
  endEncounter,
  type EncounterChoice,
} from '../../../engine/steps/shared-steps';
import type { ChoiceOf } from '../../../engine/steps/step';
import { passed } from '../../../model/dice/outcome';
import { ableOf, adventurers, idsOf, type Character } from '../../../model/party/character';
import { checksOf } from '../state/checks';
import { legUnderfoot } from '../state/distance';
import type { DailyAnswer, Dusk } from '../state/messages';
import { type DailyPlay, type DailyState, type DailyStep } from '../state/progress';
import { ROLES, skillsOf } from '../state/terms';
import { duskOf } from './camp';

export interface NightChoice extends ChoiceOf<DailyAnswer<'night'>> {
  /** Whether an encounter came. If not, the DM may still interrupt the night. */
  attacked: boolean;
}

const POOR_CAMP = { id: 'poor-camp', name: 'a poor camp', kind: 'disadvantage' } as const;

export const SHIFTS = ['first', 'second', 'third', 'last'];

function shiftsStood(watch: Dusk['watch'], { id }: Character): number {
  return watch.filter((shift) => shift.includes(id)).length;
}

/** A rest needs six hours of sleep, so two shifts on watch are one too many for most. */
export function losesRest(state: DailyState, watch: Dusk['watch'], who: Character): boolean {
  const stood = shiftsStood(watch, who);
  return (
    stood > 2 || (stood === 2 && !ownTrait(state, who, 'shortSleep', legUnderfoot(state.journey)))
  );
}

export function shelterOf(state: DailyState): HeldTrait | undefined {
  return partyTrait(state, 'shelter', legUnderfoot(state.journey));
}

function meet(play: DailyPlay, cause: string): void {
  const leg = legUnderfoot(play.state.journey);
  beginEncounter(play, { what: 'encounter/night', when: 'night', cause, leg });
}

export const watch: DailyStep = {
  rank: 50,
  rolls: (state) =>
    (shelterOf(state) ? [] : duskOf(state).watch).flatMap((shift, index) =>
      askGroup(state, ableOf(state.party, shift), {
        what: `watch/${index + 1}`,
        check: checksOf(state.journey).watch,
        on: legUnderfoot(state.journey),
        skills: skillsOf(state.journey, 'watch'),
        dc: dcOn(state.journey, legUnderfoot(state.journey), ROLES.watch),
        modifiers: state.journey.progress.today.camp === 'exposed' ? [POOR_CAMP] : [],
      }),
    ),
  next(play, rolled) {
    const shelter = shelterOf(play.state);
    if (shelter) {
      meet(play, 'something found the camp');
      creditTrait(play, shelter, legUnderfoot(play.state.journey));
      return 'nightEncounter';
    }
    const alert = SHIFTS.map((_, index) => {
      const key = keyOf(play.state.journey, `watch/${index + 1}`);
      return passed(rolled.find((roll) => roll.key === key)?.outcome);
    });
    play.emit({ type: 'WatchKept', alert });
    return 'shift';
  },
};

export const shift: DailyStep = {
  rank: 51,
  rolls: (state) => [
    askDice(state, { what: 'shift', check: checksOf(state.journey).shift, sides: 4 }),
  ],
  rolled(play, { total }) {
    const { journey } = play.state;
    meet(play, `something found the camp in the ${SHIFTS[total - 1]} shift`);
    if (!journey.progress.today.alert[total - 1]) surpriseParty(play, legUnderfoot(journey));
  },
  next: () => 'nightEncounter',
};

export const nightEncounter: DailyStep<EncounterChoice> = {
  rank: 52,
  choice: (state) => askAboutEncounter(state),
  chosen(play, answer, choice) {
    endEncounter(play, answer, choice);
    if (!answer.wavedOff && !shelterOf(play.state)) play.emit({ type: 'CampDisturbed' });
  },
  next: () => 'night',
};

export const night: DailyStep<NightChoice> = {
  rank: 53,
  choice({ journey }) {
    const { attacked } = journey.progress.today;
    return {
      kind: 'choice',
      key: keyOf(journey, attacked ? 'broken-night' : 'night'),
      topic: 'night',
      pause: attacked,
      cast: [],
      suggested: { topic: 'night', rest: attacked ? 'restart' : 'sleep' },
      attacked,
    };
  },
  chosen(play, { rest }) {
    const shifts = duskOf(play.state).watch;
    const finish = rest === 'sleep' || rest === 'restart';
    const rested = finish
      ? adventurers(play.state.party).filter((who) => !losesRest(play.state, shifts, who))
      : [];
    play.emit({ type: 'NightSpent', rest, rested: idsOf(rested) });
    const on = legUnderfoot(play.state.journey);
    for (const who of rested) {
      const held = ownTrait(play.state, who, 'shortSleep', on);
      if (held && shiftsStood(shifts, who) === 2) creditTrait(play, held, on);
    }
  },
  next: ({ state }) => (state.journey.progress.today.rest === 'march' ? 'setOut' : 'hitDice'),
};
