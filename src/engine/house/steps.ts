import { stopped } from '../../base/phrases';
import type { Check } from '../../model/dice/outcome';
import type { OpenRoll } from '../../model/dice/roll';
import { adventurers, characterOf, type Character } from '../../model/party/character';
import type { Leg } from '../../model/route/leg';
import { outcomeReached, type HouseEffect, type HouseRole } from '../../model/rulebook/house-role';
import { isOff } from '../../model/rulebook/rulebook';
import { changeExhaustion, changeHp } from '../party/condition';
import type { Play } from '../state/play';
import type { JourneyState } from '../state/state';
import { askGroup, dcOn, keyOf } from '../steps/ask';
import { beginEncounter } from '../steps/encounter';
import { askAboutEncounter, endEncounter, type EncounterChoice } from '../steps/shared-steps';
import type { Step } from '../steps/step';
import { changePool } from '../stores/pools';
import { effectsWords } from './effect-words';
import { holdersOf } from './held';

export const HOUSE_CHECK: Check = {
  id: 'house',
  title: 'A role of your own',
  rule: 'The first outcome whose margin the roll reaches applies.',
  section: 'who-travels',
  outcomes: { passed: 'as if the DC were just met', failed: 'as if it were just missed' },
};

/** Where a rule set's day has room for the DM's own roles. */
interface Opening<Progress, Event> {
  /** The moment, as the rule set's terms name it. */
  when: string;
  /** What the rule set calls this step. It comes round again for each role. */
  name: string;
  rank: Step<Progress>['rank'];
  /** When its encounters come. */
  time: 'day' | 'night';
  /** The leg whose DC and tables count. */
  on(state: JourneyState<Progress>): Leg;
  /** Tells apart the times that the moment comes in one day. */
  turn?(state: JourneyState<Progress>): number;
  /** Applies an effect's `miles` or `days`. */
  move?(play: Play<JourneyState<Progress>, Event>, by: number): void;
  /** Told of the rations that a role has just added, or taken. */
  stocked?(play: Play<JourneyState<Progress>, Event>, by: number): void;
  next(play: Play<JourneyState<Progress>, Event>): string | null;
}

/** The step that rolls a moment's house roles in order, each with its effects before the next. */
export function houseStep<Progress, Event>(
  opening: Opening<Progress, Event>,
): Step<Progress, Event, EncounterChoice> {
  type Here = JourneyState<Progress>;
  const whatOf = (state: Here, { id }: HouseRole): string =>
    opening.turn ? `own/${id}/${opening.turn(state)}` : `own/${id}`;

  const nextRole = (state: Here): HouseRole | undefined =>
    state.journey.rulebook?.roles?.find(
      (role) =>
        role.when === opening.when &&
        holdersOf(state, role).length > 0 &&
        !state.journey.house?.played.includes(keyOf(state.journey, whatOf(state, role))),
    );

  function rolls(state: Here): OpenRoll[] {
    const role = !state.journey.encounter && nextRole(state);
    if (!role) return [];
    const on = opening.on(state);
    return askGroup(state, holdersOf(state, role), {
      what: whatOf(state, role),
      check: checkFor(role),
      on,
      skills: role.skills,
      dc:
        role.dc === undefined
          ? dcOn(state.journey, on)
          : { value: role.dc, source: `the ${role.name}’s DC` },
    });
  }

  /** Encounters are met one at a time, so each brings on the next that is owed. */
  function meet(play: Play<Here, Event>, count: number): void {
    const { house } = play.state.journey;
    if (!house || count > house.encounters) return;
    const own = house.played.at(-1)?.replace(/^\d+\/\d+\//, '');
    beginEncounter(play, {
      what: `encounter/${own}/${count}`,
      when: opening.time,
      cause: `the ${house.role} brought it on`,
      leg: opening.on(play.state),
    });
  }

  return {
    rank: opening.rank,
    rolls,
    rolled(play, { key, who, margin }) {
      const role = nextRole(play.state) as HouseRole;
      const roller = characterOf(play.state.party, who);
      const { say, effects = [] } = outcomeReached(role.outcomes, margin ?? 0) ?? {};
      const encounters = effects.filter(({ encounter }) => encounter).length;
      play.emit({ type: 'HouseRolePlayed', key, role: role.name, who: roller.id, say, encounters });
      for (const effect of effects) {
        const { rations } = play.state;
        befall(play, effect, roller);
        if (play.state.rations !== rations) opening.stocked?.(play, play.state.rations - rations);
        const by = effect.miles ?? effect.days;
        if (by) opening.move?.(play, by);
      }
      meet(play, 1);
    },
    choice: (state) => askAboutEncounter(state),
    chosen(play, answer, choice) {
      endEncounter(play, answer, choice);
      meet(play, Number(choice.key.split('/').at(-1)) + 1);
    },
    next: (play) =>
      play.state.journey.encounter || nextRole(play.state) ? opening.name : opening.next(play),
  };
}

function checkFor({ name, outcomes }: HouseRole): Check {
  const bands = outcomes.map((outcome) => ({
    margin: outcome.margin,
    words: effectsWords(outcome),
  }));
  const rule = `${stopped(`A house rule: the ${name}`)} ${HOUSE_CHECK.rule}`;
  return { ...HOUSE_CHECK, title: name, role: name, rule, bands, reworded: true };
}

function befall(play: Play<JourneyState>, effect: HouseEffect, roller: Character): void {
  const { exhaustion, hp, rations } = effect;
  for (const who of effect.who === 'party' ? adventurers(play.state.party) : [roller]) {
    if (exhaustion && !who.dead) changeExhaustion(play, who, exhaustion, 'house');
    if (hp && !who.dead) changeHp(play, who, hp, 'house');
  }
  if (rations && !isOff(play.state.journey, 'food')) changePool(play, 'rations', rations, 'house');
}
