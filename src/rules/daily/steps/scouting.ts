import { ownTrait, unspared } from '../../../engine/party/traits';
import { askD20, askGroup, dcOn, keyOf } from '../../../engine/steps/ask';
import { beginEncounter } from '../../../engine/steps/encounter';
import {
  askAboutEncounter,
  endEncounter,
  type EncounterChoice,
} from '../../../engine/steps/shared-steps';
import type { ChoiceOf } from '../../../engine/steps/step';
import { hasAnimals } from '../../../engine/stores/followers';
import { passed } from '../../../model/dice/outcome';
import { adventurers, idsOf } from '../../../model/party/character';
import { checksOf } from '../state/checks';
import type { DailyAnswer } from '../state/messages';
import type { DailyPlay, DailyStep } from '../state/progress';
import { holderOf, travellers } from '../state/roles';
import { ROLES, skillsOf } from '../state/terms';
import { inStretch, stretchOf } from './stretch';

export type AmbushChoice = ChoiceOf<DailyAnswer<'ambush'>>;

function meet(play: DailyPlay, what: string, cause: string): void {
  const { number, on } = stretchOf(play.state);
  beginEncounter(play, { what: `${what}/${number}`, when: 'day', cause, leg: on });
}

export const scout: DailyStep = {
  rank: inStretch(3),
  rolls(state) {
    const { number, on } = stretchOf(state);
    return askGroup(state, holderOf(state, 'scout'), {
      what: `scout/${number}`,
      check: checksOf(state.journey).scout,
      on,
      skills: skillsOf(state.journey, 'scout'),
      dc: dcOn(state.journey, on, ROLES.scout),
    });
  },
  next(play, [roll]) {
    if (roll?.outcome === 'passed-by-5') return 'ambush';
    if (roll?.outcome === 'passed') return 'houseStretch';
    meet(play, 'encounter', roll ? 'the Scout missed it' : 'nobody was scouting');
    return roll?.outcome === 'failed-by-5' ? 'surprise' : 'encounter';
  },
};

export const ambush: DailyStep<AmbushChoice> = {
  rank: inStretch(4),
  choice: (state) => ({
    kind: 'choice',
    key: keyOf(state.journey, `ambush/${stretchOf(state).number}`),
    topic: 'ambush',
    // A good Scout earns this on most stretches, and stopping for each would make a quiet day slow.
    pause: false,
    cast: [],
    suggested: { topic: 'ambush', ambush: false },
  }),
  chosen(play, answer) {
    play.emit({ type: 'AmbushOffered', taken: answer.ambush });
    if (answer.ambush) meet(play, 'ambushed', 'the party lay in ambush');
  },
  next: () => 'encounter',
};

export const surprise: DailyStep = {
  rank: inStretch(5),
  rolls(state) {
    const { number, on } = stretchOf(state);
    const unwary = adventurers(state.party).filter(
      (who) => !ownTrait(state, who, 'neverSurprised', on),
    );
    return unwary.map((who) =>
      askD20(state, who, {
        what: `surprise/${number}/${who.id}`,
        check: checksOf(state.journey).surprise,
        on,
        skills: ['perception'],
        dc: dcOn(state.journey, on),
      }),
    );
  },
  next(play, rolled) {
    const { on } = stretchOf(play.state);
    const who = idsOf(unspared(play, adventurers(play.state.party), 'neverSurprised', on)).filter(
      (id) => rolled.some((roll) => roll.who === id && !passed(roll.outcome)),
    );
    if (who.length > 0) play.emit({ type: 'Surprised', who });
    return 'encounter';
  },
};

export const encounter: DailyStep<EncounterChoice> = {
  rank: inStretch(6),
  choice: (state) =>
    askAboutEncounter(state, hasAnimals(state) && !!state.journey.encounter?.surprised.length),
  chosen(play, answer, choice) {
    endEncounter(play, answer, choice);
    if (!choice.animalsAtRisk || answer.wavedOff) return;
    if (answer.spareAnimals)
      play.emit({ type: 'Overruled', what: 'animals', reason: answer.reason });
    else play.emit({ type: 'AnimalsStartled' });
  },
  next: ({ state }) => (state.journey.progress.today.startled ? 'animals' : 'houseStretch'),
};

export const animals: DailyStep = {
  rank: inStretch(7),
  rolls(state) {
    const { number, on } = stretchOf(state);
    return askGroup(state, travellers(state), {
      what: `animals/${number}`,
      check: checksOf(state.journey).animals,
      on,
      skills: ['animalHandling'],
      dc: dcOn(state.journey, on, ROLES.traveller),
    });
  },
  next(play, [roll]) {
    play.emit({ type: 'AnimalsSettled', bolted: !passed(roll?.outcome) });
    return 'houseStretch';
  },
};
