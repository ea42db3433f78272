import { passed } from '../../dice/outcome';
import { ableOf, adventurers, characterOf, idsOf, type Character } from '../../party/character';
import { changeExhaustion, changeHitDice, changeHp } from '../../party/condition';
import { hpMaximum } from '../../party/exhaustion';
import { finishLongRest } from '../../party/rest';
import { bonusOf } from '../../party/sheet';
import { counted } from '../../phrases';
import { refuse } from '../../refusal';
import { askD20, askDice, keyOf } from '../ask';
import { endJourney } from '../days';
import type { ChoiceOf } from '../rule-set';
import { CHECKS } from './checks';
import { breakDawn } from './dawn';
import type { AnswerTo } from './messages';
import type { DailyStep, DailyTrip } from './progress';
import { endDay } from './stretch';

export interface HitDiceChoice extends ChoiceOf<AnswerTo<'hit-dice'>> {
  /** The Hit Dice that each of the cast can spend. */
  available: Record<string, number>;
}

function resting({ party, journey }: DailyTrip): Character[] {
  return ableOf(party, journey.progress.today.rested);
}

export const hitDice: DailyStep<HitDiceChoice> = {
  rank: 54,
  choice(trip) {
    const cast = resting(trip).filter((who) => who.hitDice > 0);
    if (cast.length === 0) return null;
    return {
      kind: 'choice',
      key: keyOf(trip.journey, 'hit-dice'),
      topic: 'hit-dice',
      pause: cast.some((who) => who.hp < hpMaximum(who, trip.journey.settings.edition)),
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
  refit: (trip, { topic, spend }) => ({
    topic,
    spend: Object.fromEntries(
      resting(trip).map(({ id, hitDice: most }) => [id, Math.min(spend[id] ?? 0, most)]),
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
  rolls: (trip) =>
    resting(trip).flatMap((roller) => {
      const count = Math.min(trip.journey.progress.today.spend[roller.id] ?? 0, roller.hitDice);
      if (count === 0) return [];
      const bonus = [{ name: 'Constitution', amount: bonusOf(roller, 'con') }];
      return askDice(trip, {
        what: `heal/${roller.id}`,
        check: CHECKS.heal,
        sides: roller.hitDie,
        count,
        roller,
        bonus,
      });
    }),
  rolled(play, roll) {
    const who = characterOf(play.state.party, roll.who);
    changeHitDice(play, who, -(play.state.journey.progress.today.spend[who.id] ?? 0), 'rest');
    changeHp(play, who, roll.total, 'rest');
  },
  next(play) {
    const { settings, progress } = play.state.journey;
    const rested = resting(play.state);
    if (rested.length > 0) play.emit({ type: 'LongRestFinished', who: idsOf(rested) });
    for (const who of rested) {
      finishLongRest(play, who, settings.roadRestRecovers && progress.today.ate.includes(who.id));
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
  rolls: (trip) =>
    adventurers(trip.party)
      .filter(({ id }) => !trip.journey.progress.today.rested.includes(id))
      .map((who) => {
        const nights = nightsAwake(who, trip.today);
        return askD20(trip, who, {
          what: `sleep/${who.id}`,
          check: CHECKS.sleep,
          skills: ['conSave'],
          dc: { value: 5 + 5 * nights, source: `${counted(nights, 'night')} without rest` },
        });
      }),
  rolled(play, roll) {
    const who = characterOf(play.state.party, roll.who);
    play.emit({ type: 'SleepMissed', who: who.id, nights: nightsAwake(who, play.state.today) });
    if (!passed(roll.outcome)) changeExhaustion(play, who, 1, 'no-sleep');
  },
  next: (play) => (endDay(play) === 0 ? endJourney(play, 'arrived') : breakDawn(play)),
};
