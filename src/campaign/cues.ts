import { refuse } from '../base/refusal';
import { endPause, searchHex } from '../engine/explore/pauses';
import { restSomewhereSafe } from '../engine/party/rest';
import type { Cue, PlaceChoice } from '../engine/prep/cues';
import { spendDays } from '../engine/prep/passing';
import { fillWater, nextStop, reachPlace } from '../engine/prep/places';
import { endScene, settlePrepared } from '../engine/prep/prepared';
import type { Play } from '../engine/state/play';
import { onJourney, type JourneyState } from '../engine/state/state';
import { closeDay, endJourney, turnWeather } from '../engine/steps/days';
import { endEncounter } from '../engine/steps/shared-steps';
import { requirePage } from '../engine/world/pages';
import { milesReached, outlookOf } from './pending';
import { ruleSet } from './registry';

export function answerCue(play: Play, cue: Cue, answer: Cue['suggested']): void {
  if (cue.topic === 'prepared' && answer.topic === 'prepared') settlePrepared(play, answer, cue);
  if (cue.topic === 'scene' && answer.topic === 'scene') endScene(play, answer, cue);
  if (cue.topic === 'place' && answer.topic === 'place') takeOffers(play, answer, cue);
  if (answer.topic === 'pause') endPause(play, answer.halt);
  if (cue.topic === 'encounter' && answer.topic === 'encounter') endEncounter(play, answer, cue);
}

/** With no cue open: passes the days that were left, or comes to the next stop. False if neither is due. */
export function moveOn(play: Play): boolean {
  const { state } = play;
  // A cue may only be waiting for an obstacle's rolls.
  if (state.scene ?? state.called ?? state.offer) return false;
  if (state.passing) {
    passOnTheWay(play, state.passing.until, state.passing.rested);
    return true;
  }
  if (state.journey?.exploring) return milesReached(state) !== undefined && searchHex(play);
  const stop = nextStop(state);
  if (!stop || stop.mile > (milesReached(state) ?? -1)) return false;
  reachPlace(play, requirePage(state, stop.page), stop);
  return true;
}

function passOnTheWay(play: Play, until: number, rested: boolean): void {
  const { state } = play;
  spendDays(play, until, rested);
  if (onJourney(state) && !state.journey.halted) turnWeather(play as Play<JourneyState>);
}

function takeOffers(
  play: Play,
  { water, nights }: PlaceChoice['suggested'],
  { page, name, offers }: PlaceChoice,
): void {
  const { state } = play;
  if (nights > 0 && !offers.includes('rest'))
    refuse(`The party cannot rest at ${name} just now.`, 'answer.nights');
  const until = state.today + nights;
  play.emit({ type: 'OffersTaken', page, name, nights });
  if (water && offers.includes('water')) fillWater(play);
  if (nights === 0) return;
  if (onJourney(state) && !state.journey.halted) endTheDayHere(play as Play<JourneyState>);
  if (until > state.today) passOnTheWay(play, until, true);
}

/** The night under a roof takes the place of whatever was left of the day. */
function endTheDayHere(play: Play<JourneyState, { type: string }>): void {
  const { left } = outlookOf(play.state);
  endPause(play, true);
  closeDay(play, left);
  if (left === 0 && !play.state.journey.exploring) return void endJourney(play, 'arrived');
  restSomewhereSafe(play, 1);
  play.emit({ type: 'StepReached', step: ruleSet(play.state.journey.rules).nextDay(play) });
}
