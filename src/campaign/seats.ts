import { refuse } from '../base/refusal';
import type { Board } from '../engine/rule-set/board';
import { claimRole, TOO_LATE } from '../engine/seats/claims';
import type { Play } from '../engine/state/play';
import { onJourney, type JourneyState, type State } from '../engine/state/state';
import type { AnyChoice } from '../engine/steps/step';
import type { Claim } from '../model/seats/messages';
import { questionOn, stepOf } from './pending';
import { ruleSet, type AllRules } from './registry';

export interface OpenBoard {
  state: JourneyState;
  choice: AnyChoice;
  board: Board<AnyChoice['suggested']>;
}

/** The roles that can be claimed. They stay open behind a cue, which the players must not notice. */
export function openBoard(state: State): OpenBoard | undefined {
  if (!onJourney(state) || state.journey.halted || !stepOf(state.journey).choice) return undefined;
  const choice = questionOn(state);
  if (choice?.kind !== 'choice') return undefined;
  const board = ruleSet(state.journey.rules).board(state, choice as AllRules['choice']);
  return board && { state, choice, board };
}

export function handleClaim(play: Play, claim: Claim): void {
  const open = openBoard(play.state);
  if (open?.choice.key !== claim.key) return refuse(TOO_LATE);
  claimRole(play as Play<JourneyState>, open.choice, open.board, claim);
}
