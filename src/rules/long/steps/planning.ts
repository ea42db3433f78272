import { creditTrait, legsAsWalked, partyTrait } from '../../../engine/party/traits';
import { askD20, dcOn, keyOf } from '../../../engine/steps/ask';
import { beginDay } from '../../../engine/steps/days';
import { askChoice, type ChoiceOf } from '../../../engine/steps/step';
import { passed } from '../../../model/dice/outcome';
import { ableOf, adventurers, idsOf, requireAble } from '../../../model/party/character';
import type { Leg } from '../../../model/route/leg';
import { checksOf } from '../state/checks';
import { lengthened, shortened, totalDays, wholeDays } from '../state/length';
import type { LongAnswer } from '../state/messages';
import type { LongPlay, LongStep } from '../state/progress';

export interface PlannersChoice extends ChoiceOf<LongAnswer<'planners'>> {
  dc: number;
}
export interface BoonChoice extends ChoiceOf<LongAnswer<'boon'>> {
  /** The days that shortening would save. */
  saves: number;
}

export const PLANNING_SKILLS = ['survival', 'nature'] as const;

/** Planning is at its DC, even if the leg comes to 0 days. */
function hardestOf(legs: readonly Leg[]): Leg {
  return legs.reduce((hardest, leg) => (leg.dc > hardest.dc ? leg : hardest));
}

/** At least half of the planners. */
export function passesNeeded(planners: number): number {
  return Math.ceil(planners / 2);
}

export function measure(play: LongPlay): string {
  const { state } = play;
  const { legs } = state.journey;
  // Once for each country, however many legs lie in it.
  const rough = new Map(legs.filter(({ factor }) => factor > 1).map((leg) => [leg.country, leg]));
  const credited = new Set<unknown>();
  for (const leg of rough.values()) {
    const sure = partyTrait(state, 'sureFooted', leg);
    if (sure && (sure.trait.in || !credited.has(sure.trait))) creditTrait(play, sure, leg);
    credited.add(sure?.trait);
  }
  const days = wholeDays(legsAsWalked(state, legs));
  play.emit({ type: 'LegDaysSet', why: 'measured', days, left: days });
  return 'planners';
}

export const planners: LongStep<PlannersChoice> = {
  rank: 0,
  dawn: true,
  choice({ journey, party }) {
    const cast = idsOf(adventurers(party));
    const { dc } = hardestOf(journey.legs);
    const suggested = { topic: 'planners' as const, who: cast };
    return { ...askChoice(keyOf(journey, 'planners'), suggested, cast), dc };
  },
  chosen(play, { who }) {
    for (const id of who) requireAble(play.state.party, id, 'answer.who');
    play.emit({ type: 'PlannersChosen', who: [...new Set(who)] });
  },
  refit: ({ party }, answer) => ({ ...answer, who: idsOf(ableOf(party, answer.who)) }),
  next: () => 'plan',
};

export const plan: LongStep = {
  rank: 1,
  dawn: true,
  rolls(state) {
    const { journey } = state;
    return ableOf(state.party, journey.progress.planners).map((who) =>
      askD20(state, who, {
        what: `plan/${who.id}`,
        check: checksOf(journey).plan,
        on: null,
        skills: PLANNING_SKILLS,
        dc: dcOn(journey, hardestOf(journey.legs)),
      }),
    );
  },
  next(play, rolled) {
    if (rolled.length === 0) return 'morning';
    const passes = rolled.filter(({ outcome }) => passed(outcome)).length;
    const failures = rolled.length - passes;
    const succeeded = passes >= passesNeeded(rolled.length);
    play.emit({ type: 'PlanningEnded', passes, failures, succeeded });
    if (succeeded) return 'boon';
    const days = lengthened(play.state.journey.progress.days, failures - passes);
    play.emit({ type: 'LegDaysSet', why: 'lengthened', days, left: days });
    return 'morning';
  },
};

export const boon: LongStep<BoonChoice> = {
  rank: 2,
  dawn: true,
  choice({ journey, party }) {
    const { days, lead } = journey.progress;
    return {
      kind: 'choice',
      key: keyOf(journey, 'boon'),
      topic: 'boon',
      pause: true,
      cast: idsOf(adventurers(party)),
      suggested: { topic: 'boon', boon: { kind: 'shorten' } },
      saves: totalDays(days) - totalDays(shortened(days, lead)),
    };
  },
  chosen(play, answer) {
    const { party, journey } = play.state;
    if (answer.boon.kind !== 'shorten') requireAble(party, answer.boon.who, 'answer.boon.who');
    play.emit({ type: 'BoonChosen', boon: answer.boon });
    if (answer.boon.kind !== 'shorten') return;
    const days = shortened(journey.progress.days, journey.progress.lead);
    play.emit({ type: 'LegDaysSet', why: 'shortened', days, left: days });
  },
  next: () => 'morning',
};

export const morning: LongStep = {
  rank: 99,
  next(play) {
    beginDay(play);
    return 'day';
  },
};
