import { passed } from '../../dice/outcome';
import { adventurers, idsOf } from '../../party/character';
import { askD20, askGroup, dcOn, keyOf } from '../ask';
import { beginEncounter } from '../encounter';
import type { ChoiceOf } from '../rule-set';
import { askAboutEncounter, endEncounter, type EncounterChoice } from '../shared-steps';
import { CHECKS, ROLE_SKILLS } from './checks';
import type { AnswerTo } from './messages';
import type { DailyPlay, DailyStep } from './progress';
import { holderOf, travellers } from './roles';
import { inStretch, stretchOf } from './stretch';

export type AmbushChoice = ChoiceOf<AnswerTo<'ambush'>>;

function meet(play: DailyPlay, what: string, cause: string): void {
  const { number, on } = stretchOf(play.state);
  beginEncounter(play, { what: `${what}/${number}`, when: 'day', cause, leg: on });
}

export const scout: DailyStep = {
  rank: inStretch(3),
  rolls(trip) {
    const { number, on } = stretchOf(trip);
    return askGroup(trip, holderOf(trip, 'scout'), {
      what: `scout/${number}`,
      check: CHECKS.scout,
      skills: ROLE_SKILLS.scout,
      dc: dcOn(trip.journey, on, 'Scout'),
    });
  },
  next(play, [roll]) {
    if (roll?.outcome === 'passed-by-5') return 'ambush';
    if (roll?.outcome === 'passed') return 'rush';
    meet(play, 'encounter', roll ? 'the Scout missed it' : 'nobody was scouting');
    return roll?.outcome === 'failed-by-5' ? 'surprise' : 'encounter';
  },
};

export const ambush: DailyStep<AmbushChoice> = {
  rank: inStretch(4),
  choice: (trip) => ({
    kind: 'choice',
    key: keyOf(trip.journey, `ambush/${stretchOf(trip).number}`),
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
  rolls(trip) {
    const { number, on } = stretchOf(trip);
    return adventurers(trip.party).map((who) =>
      askD20(trip, who, {
        what: `surprise/${number}/${who.id}`,
        check: CHECKS.surprise,
        skills: ['perception'],
        dc: dcOn(trip.journey, on),
      }),
    );
  },
  next(play, rolled) {
    const who = idsOf(adventurers(play.state.party)).filter((id) =>
      rolled.some((roll) => roll.who === id && !passed(roll.outcome)),
    );
    if (who.length > 0) play.emit({ type: 'Surprised', who });
    return 'encounter';
  },
};

export const encounter: DailyStep<EncounterChoice> = {
  rank: inStretch(6),
  choice: (trip) =>
    askAboutEncounter(trip, trip.animals && !!trip.journey.encounter?.surprised.length),
  chosen(play, answer, choice) {
    endEncounter(play, answer, choice);
    if (!choice.animalsAtRisk || answer.wavedOff) return;
    if (answer.spareAnimals)
      play.emit({ type: 'Overruled', what: 'animals', reason: answer.reason });
    else play.emit({ type: 'AnimalsStartled' });
  },
  next: ({ state }) => (state.journey.progress.today.startled ? 'animals' : 'rush'),
};

export const animals: DailyStep = {
  rank: inStretch(7),
  rolls(trip) {
    const { number, on } = stretchOf(trip);
    return askGroup(trip, travellers(trip), {
      what: `animals/${number}`,
      check: CHECKS.animals,
      skills: ['animalHandling'],
      dc: dcOn(trip.journey, on, 'Traveller'),
    });
  },
  next(play, [roll]) {
    play.emit({ type: 'AnimalsSettled', bolted: !passed(roll?.outcome) });
    return 'rush';
  },
};
