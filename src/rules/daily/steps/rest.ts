import { counted } from '../../../base/phrases';
import { refuse } from '../../../base/refusal';
import { changeExhaustion, changeHitDice, changeHp } from '../../../engine/party/condition';
import { finishLongRest } from '../../../engine/party/rest';
import { askD20, askDice, keyOf } from '../../../engine/steps/ask';
import { endJourney } from '../../../engine/steps/days';
import type { ChoiceOf } from '../../../engine/steps/step';
import { wentThirsty } from '../../../engine/stores/water';
import { passed } from '../../../model/dice/outcome';
import {
  ableOf,
  adventurers,
  characterOf,
  idsOf,
  type Character,
} from '../../../model/party/character';
import { hpMaximum } from '../../../model/party/exhaustion';
import { bonusOf } from '../../../model/party/sheet';
import { isOff } from '../../../model/rulebook/rulebook';
import { checksOf } from '../state/checks';
import { legAtDusk } from '../state/distance';
import type { DailyAnswer } from '../state/messages';
import type { DailyStep, DailyState } from '../state/progress';
import { numbersOf } from '../state/terms';
import { hasEaten } from './camp';
import { breakDawn } from './dawn';
import { endDay } from './stretch';

export interface HitDiceChoice extends ChoiceOf<DailyAnswer<'hit-dice'>> {
  /** The Hit Dice that each of the cast can spend. */
  available: Record<string, number>;
}

function resting({ party, journey }: DailyState): Character[] {
  return ableOf(party, journey.progress.today.rested);
}

export const hitDice: DailyStep<HitDiceChoice> = {
  rank: 54,
  choice(state) {
    const cast = resting(state).filter((who) => who.hitDice > 0);
    if (cast.length === 0) return null;
    return {
      kind: 'choice',
      key: keyOf(state.journey, 'hit-dice'),
      topic: 'hit-dice',
      pause: cast.some((who) => who.hp < hpMaximum(who, state.journey.settings.edition)),
      cast: idsOf(cast),
      suggested: { topic: 'hit-dice', spend: {} },
      available: Object.fromEntries(cast.map((who) => [who.id, who.hitDice])),
    };
  },
  chosen(play, { spend }, { available }) {
    for (const [id, count] of Object.entries(spend)) {
      const most = available[id] ?? 0;
      if (count <= most) continue;
      const { name } = characterOf(play.state.party, id);
      refuse(
        `${name} has ${counted(most, 'Hit Die', 'Hit Dice')} to spend tonight.`,
        `answer.spend.${id}`,
      );
    }
    play.emit({ type: 'HitDiceChosen', spend });
  },
  refit: (state, { topic, spend }) => ({
    topic,
    spend: Object.fromEntries(
      resting(state).map(({ id, hitDice: most }) => [id, Math.min(spend[id] ?? 0, most)]),
    ),
  }),
  outgrown: ({ spend }, then, now) =>
    now.cast.some((id) => {
      const had = then.available[id] ?? 0;
      return (spend[id] ?? 0) === had && (now.available[id] ?? 0) > had;
    }),
  next: () => 'heal',
};

export const heal: DailyStep = {
  rank: 55,
  rolls: (state) =>
    resting(state).flatMap((roller) => {
      const count = Math.min(state.journey.progress.today.spend[roller.id] ?? 0, roller.hitDice);
      if (count === 0) return [];
      const amount = bonusOf(roller, 'con');
      return askDice(state, {
        what: `heal/${roller.id}`,
        check: checksOf(state.journey).heal,
        sides: roller.hitDie,
        count,
        roller,
        modifiers: [{ id: 'constitution', name: 'Constitution', kind: 'bonus', amount }],
      });
    }),
  rolled(play, roll) {
    const who = characterOf(play.state.party, roll.who);
    changeHitDice(play, who, -(play.state.journey.progress.today.spend[who.id] ?? 0), 'rest');
    changeHp(play, who, roll.total, 'rest');
  },
  next(play) {
    const { settings } = play.state.journey;
    const rested = resting(play.state);
    if (rested.length > 0) play.emit({ type: 'LongRestFinished', who: idsOf(rested) });
    for (const who of rested) {
      const nourished = hasEaten(play.state, who) && !wentThirsty(play.state, who.id);
      finishLongRest(play, who, settings.roadRestRecovers && nourished);
    }
    return 'sleep';
  },
};

/** Counting tonight. */
function nightsAwake({ sleepless }: Character, today: number): number {
  return sleepless?.last === today - 1 ? sleepless.nights + 1 : 1;
}

export const sleep: DailyStep = {
  rank: 90,
  rolls: (state) =>
    (isOff(state.journey, 'sleep') ? [] : adventurers(state.party))
      .filter(({ id }) => !state.journey.progress.today.rested.includes(id))
      .map((who) => {
        const nights = nightsAwake(who, state.today);
        const { sleepDc, sleepRise } = numbersOf(state.journey);
        return askD20(state, who, {
          what: `sleep/${who.id}`,
          check: checksOf(state.journey).sleep,
          on: legAtDusk(state.journey),
          skills: ['conSave'],
          dc: {
            value: sleepDc + sleepRise * (nights - 1),
            source: `${counted(nights, 'night')} without rest`,
          },
        });
      }),
  rolled(play, roll) {
    const who = characterOf(play.state.party, roll.who);
    play.emit({ type: 'SleepMissed', who: who.id, nights: nightsAwake(who, play.state.today) });
    if (!passed(roll.outcome)) changeExhaustion(play, who, 1, 'no-sleep');
  },
  next: (play) => (endDay(play) ? endJourney(play, 'arrived') : breakDawn(play)),
};
