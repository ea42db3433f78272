import { creditTrait, partyTrait, type HeldTrait } from '../../../engine/party/traits';
import { askDice, askGroup, dcOn } from '../../../engine/steps/ask';
import { beginEncounter, surpriseParty } from '../../../engine/steps/encounter';
import {
  askAboutEncounter,
  endEncounter,
  type EncounterChoice,
} from '../../../engine/steps/shared-steps';
import { passed } from '../../../model/dice/outcome';
import { ableOf } from '../../../model/party/character';
import { CHECKS, checksUnder } from '../state/checks';
import { paceModifiers } from '../state/pace';
import { ordersOf, type CoreTravelState, type CoreTravelStep } from '../state/progress';
import { legOfTheDay } from '../state/route';
import { ROLES, TERMS } from '../state/terms';

interface EncounterSteps {
  die: CoreTravelStep;
  lookout: CoreTravelStep;
  encounter: CoreTravelStep<EncounterChoice>;
}

/** The DM's d20, the Look-outs' roll and the encounter itself, and then the step `after`. */
function encounterSteps(when: 'day' | 'night', rank: number, after: string): EncounterSteps {
  const shelterOf = (state: CoreTravelState): HeldTrait | undefined =>
    when === 'night' ? partyTrait(state, 'shelter', legOfTheDay(state.journey)) : undefined;
  const what = `encounter/${when}`;

  return {
    die: {
      rank,
      rolls: (state) => [
        askDice(state, { what, check: checksUnder(state.journey)[`${when}Encounter`], sides: 20 }),
      ],
      next(play, [roll]) {
        const { journey } = play.state;
        if (!roll || roll.total < TERMS.numbersOf(journey).encounterFace) return after;
        const cause = `the ${when}’s d20 showed ${roll.total}`;
        // Under the d20's own key, a table's first die would show the same face.
        beginEncounter(play, { what: `${what}/met`, when, cause, leg: legOfTheDay(journey) });
        return `${when}Lookout`;
      },
    },
    lookout: {
      rank: rank + 1,
      rolls(state) {
        if (shelterOf(state)) return [];
        const { journey, party } = state;
        const on = legOfTheDay(journey);
        return askGroup(state, ableOf(party, ordersOf(state).lookouts), {
          what: `lookout/${when}`,
          check: CHECKS.lookout,
          on,
          skills: TERMS.skillsOf(journey, 'lookout'),
          dc: dcOn(journey, on, ROLES.lookout),
          forSkill: paceModifiers(when === 'day' ? journey.progress.today.going : null),
        });
      },
      next(play, [roll]) {
        const on = legOfTheDay(play.state.journey);
        const shelter = shelterOf(play.state);
        if (shelter) creditTrait(play, shelter, on);
        else if (!passed(roll?.outcome)) surpriseParty(play, on);
        return `${when}Encounter`;
      },
    },
    encounter: {
      rank: rank + 2,
      choice: (state) => askAboutEncounter(state),
      chosen(play, answer, choice) {
        endEncounter(play, answer, choice);
        if (when === 'night' && !answer.wavedOff && !shelterOf(play.state))
          play.emit({ type: 'NightDisturbed' });
      },
      next: () => after,
    },
  };
}

export const byDay = encounterSteps('day', 10, 'onward');
export const byNight = encounterSteps('night', 60, 'rest');
