import { changeExhaustion } from '../../../engine/party/condition';
import { creditTrait, partyTrait, unspared } from '../../../engine/party/traits';
import type { Result } from '../../../engine/state/state';
import { askD20, askDice, dcOn, INSPIRATION, type Dc } from '../../../engine/steps/ask';
import { beginEncounter, surpriseParty } from '../../../engine/steps/encounter';
import {
  askAboutEncounter,
  endEncounter,
  type EncounterChoice,
} from '../../../engine/steps/shared-steps';
import { hasModifier, type Modifier } from '../../../model/dice/modifier';
import { passed } from '../../../model/dice/outcome';
import { adventurers, characterOf } from '../../../model/party/character';
import type { Leg } from '../../../model/route/leg';
import { isOff } from '../../../model/rulebook/rulebook';
import { CHECKS, checksOf } from '../state/checks';
import type { Duty, Failure } from '../state/messages';
import type { LongPlay, LongStep, LongState } from '../state/progress';
import { DUTIES, numbersOf, skillsOf } from '../state/terms';
import { dutyOf } from './roles';

function legTravelled({ journey }: LongState): Leg {
  return journey.legs[journey.progress.leg] as Leg;
}

/** One land lower, though not below free land. */
function ease(dc: Dc): Modifier {
  const value = Math.max(dc.value - 5, Math.min(dc.value, 5));
  return { id: 'ease', name: `${dc.source}, eased by planning`, kind: 'dc', value };
}

export const round: LongStep = {
  rank: 20,
  rolls(state) {
    const { journey } = state;
    const holders = adventurers(state.party).filter(({ id }) => dutyOf(state, id));
    return holders.map((who) => {
      const duty = dutyOf(state, who.id) as Duty;
      const { boon } = journey.progress;
      const own = boon && boon.kind !== 'shorten' && boon.who === who.id ? boon : null;
      const dc = dcOn(journey, legTravelled(state), DUTIES[duty]);
      return askD20(state, who, {
        what: `check/${who.id}`,
        check: checksOf(journey)[duty],
        on: legTravelled(state),
        skills: skillsOf(journey, duty),
        dc,
        modifiers: own?.kind === 'ease' ? [ease(dc)] : [],
        critical: journey.settings.naturalOneAlwaysFails ? 'always' : 'if-failed',
        inspiration: own?.kind === 'inspiration' ? (own.hold ? 'keep' : 'spend') : undefined,
      });
    });
  },
  rolled(play, { who }, open) {
    if (who && hasModifier(open, INSPIRATION.id)) play.emit({ type: 'InspirationSpent', who });
  },
  next(play, rolled) {
    const failures = adventurers(play.state.party)
      .map(({ id }) => failureOf(id, rolled))
      .filter((failure) => failure !== null);
    const { badMargin } = numbersOf(play.state.journey);
    const grave = failures.filter(({ margin, critical }) => critical || margin <= -badMargin);
    const criticals = grave.filter(({ critical }) => critical);
    const kind = criticals.length > 0 ? criticals : grave;
    const lowest = Math.min(...kind.map(({ margin }) => margin));
    const worst = kind.filter(({ margin }) => margin === lowest);
    play.emit({ type: 'RoundRolled', failures, worst });
    if (worst[0] && worst.length === 1) {
      const why = grave.length === 1 ? 'alone' : kind.length === 1 ? 'critical' : 'margin';
      play.emit({ type: 'WorstFound', failure: worst[0], why });
    }
    return 'tie';
  },
};

function failureOf(who: string, rolled: readonly Result[]): Failure | null {
  const roll = rolled.find((each) => each.who === who);
  if (!roll || passed(roll.outcome)) return null;
  const duty = (Object.keys(DUTIES) as Duty[]).find(
    (each) => CHECKS[each].id === roll.check,
  ) as Duty;
  return { who, duty, margin: roll.margin ?? 0, critical: roll.outcome === 'critical' };
}

export const tie: LongStep = {
  rank: 21,
  rolls(state) {
    const { worst } = state.journey.progress;
    if (worst.length < 2) return [];
    // A tie among other characters is another question.
    const what = `tie/${worst.map(({ who }) => who).join('+')}`;
    return [askDice(state, { what, check: checksOf(state.journey).tie, sides: worst.length })];
  },
  rolled(play, { total }) {
    const failure = play.state.journey.progress.worst[total - 1] as Failure;
    play.emit({ type: 'WorstFound', failure, why: 'tie' });
  },
  next: () => 'toll',
};

/** What the round costs. It all falls at once, so a failure that kills still has its effect. */
export const toll: LongStep = {
  rank: 22,
  rolls(state) {
    const lost =
      state.journey.progress.worst[0]?.duty === 'guide' &&
      !isOff(state.journey, 'lost') &&
      !partyTrait(state, 'neverLost', legTravelled(state));
    return lost
      ? [askDice(state, { what: 'lost', check: checksOf(state.journey).lost, sides: 4 })]
      : [];
  },
  next(play, [d4]) {
    const { party, journey } = play.state;
    const { failures, worst } = journey.progress;
    const on = legTravelled(play.state);
    const spared = worst[0]?.duty === 'guide' && !d4;
    const sure = spared && !isOff(journey, 'lost') && partyTrait(play.state, 'neverLost', on);
    for (const { who } of failures) {
      const levels = who === worst[0]?.who && worst[0].critical ? 2 : 1;
      changeExhaustion(play, characterOf(party, who), levels, 'failed-check');
    }
    if (sure) creditTrait(play, sure, on);
    else if (worst[0] && !spared) suffer(play, worst[0], d4?.total ?? 0);
    play.emit({ type: 'RoundEnded' });
    return 'encounter';
  },
};

function suffer(play: LongPlay, { duty, critical }: Failure, d4: number): void {
  const { party, journey } = play.state;
  const on = legTravelled(play.state);
  const meet = (cause: string): void =>
    beginEncounter(play, { what: 'encounter', when: 'day', cause, leg: on });
  const { lostDays } = numbersOf(journey);
  switch (duty) {
    case 'guide':
      return play.emit({
        type: 'DaysLost',
        leg: journey.progress.leg,
        days: critical ? d4 + lostDays : d4,
        ...(lostDays !== numbersOf({}).lostDays && { more: critical ? lostDays : 0 }),
      });
    case 'lookout':
      meet('the Look-out missed it');
      if (critical) surpriseParty(play, on);
      return;
    case 'huntsman':
    case 'scout': {
      const able = adventurers(party);
      for (const who of duty === 'scout' ? able : unspared(play, able, 'needsNoFood', on))
        changeExhaustion(play, who, 1, 'hardship');
      if (critical)
        meet(duty === 'scout' ? 'the Scout chose a bad campsite' : 'the hunt went wrong');
      return;
    }
  }
}

export const encounter: LongStep<EncounterChoice> = {
  rank: 23,
  choice: (state) => askAboutEncounter(state),
  chosen: endEncounter,
  next: () => 'house',
};
