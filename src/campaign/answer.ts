import { refuse } from '../base/refusal';
import { isCue, type Cue } from '../engine/prep/cues';
import type { Play } from '../engine/state/play';
import { onJourney, type State, type JourneyState } from '../engine/state/state';
import { endJourney } from '../engine/steps/days';
import type { Step } from '../engine/steps/step';
import { addedDiceKey, type Change } from '../model/dice/change';
import { requireFace, resolve } from '../model/dice/resolve';
import type { OpenRoll, RollCommand } from '../model/dice/roll';
import { isAble, onlyFollows } from '../model/party/character';
import { answerCue, moveOn } from './cues';
import { cueOf, openRoll, outlookOf, questionOn, stepOf, type Question } from './pending';
import { ruleSet } from './registry';
import type { Answer, Choice } from './vocabulary';

export type AnyPlay<S extends State = State> = Play<S, { type: string }>;

const CLOSED = 'That question is no longer open.';

export function requireOpenRoll(question: Question | null, key: string): OpenRoll {
  return openRoll(question, key) ?? refuse(CLOSED);
}

export function requireChoice(question: Question | null, key: string, answer: Answer): Choice {
  if (question?.kind !== 'choice' || question.key !== key) return refuse(CLOSED);
  return question.topic === answer.topic ? question : refuse('That answers another question.');
}

function asking(state: JourneyState): Pick<Step<unknown, { type: string }>, 'rolled'> {
  const { aside } = ruleSet(state.journey.rules);
  return aside?.rolls(state).length ? aside : stepOf(state.journey);
}

/** Has the app roll a whole grid. The step is left at once, which saves asking it again in vain. */
export function makeRolls(play: AnyPlay<JourneyState>, rolls: readonly OpenRoll[]): void {
  const step = asking(play.state);
  for (const open of rolls) makeRoll(play, open, { type: 'Roll', key: open.key }, step);
  if (step === stepOf(play.state.journey) && play.state.party.some(isAble)) leaveStep(play);
}

export function makeRoll(
  play: AnyPlay<JourneyState>,
  open: OpenRoll,
  given: RollCommand,
  step = asking(play.state),
): void {
  const roll = resolve(open, given, play.dice);
  const aside = step === stepOf(play.state.journey) ? undefined : true;
  play.emit({ type: 'Rolled', roll, aside });
  step.rolled?.(play, roll, open);
}

export function makeChoice(play: AnyPlay, choice: Choice, answer: Answer): void {
  if (isCue(choice)) return answerCue(play, choice, answer as Cue['suggested']);
  const onTheWay = play as AnyPlay<JourneyState>;
  stepOf(onTheWay.state.journey).chosen?.(onTheWay, answer, choice);
  leaveStep(onTheWay);
}

export function changeRoll(play: AnyPlay, open: OpenRoll, given: readonly Change[]): void {
  let appDice = 0;
  const changes = given.map((change, index): Change => {
    const field = `changes.${index}`;
    if (!open.dc && change.kind !== 'hidden') refuse('Only a d20 roll can be changed.', field);
    if (change.kind === 'outcome' && !open.check.outcomes[change.outcome]) {
      refuse('This roll has no such outcome.', field);
    }
    if (change.kind !== 'die') return change;
    if (change.face !== undefined && change.index === undefined) {
      requireFace(change.face, change.sides, `${field}.face`);
      return change;
    }
    // A die keeps its number, and so its face, when others are added or taken away.
    while (
      change.index === undefined &&
      given.some((it) => it.kind === 'die' && it.index === appDice)
    ) {
      appDice++;
    }
    const die = change.index ?? appDice++;
    return { ...change, index: die, face: play.dice(addedDiceKey(open.key), 0, die)(change.sides) };
  });
  play.emit({ type: 'RollChanged', key: open.key, changes });
}

/** Runs the rules until they ask something, and returns that question. */
export function settle(play: AnyPlay): Question | null {
  const { state } = play;
  const onTheWay = play as AnyPlay<JourneyState>;
  const travelling = (): boolean => onJourney(state) && !state.journey.halted;
  for (;;) {
    if (travelling() && !state.party.some(isAble)) endWithNobody(onTheWay);
    const cue = cueOf(state);
    if (cue) return cue;
    if (moveOn(play)) continue;
    if (!travelling()) return null;
    const question = questionOn(onTheWay.state);
    if (question) return question;
    leaveStep(onTheWay);
  }
}

function endWithNobody(play: AnyPlay<JourneyState>): void {
  const { party } = play.state;
  const survivor = party.some(
    (each) => !each.dead && !onlyFollows(each) && each.presence !== 'left',
  );
  play.emit({ type: 'DayEnded', left: outlookOf(play.state).left });
  endJourney(play, survivor || !party.some(({ dead }) => dead) ? 'abandoned' : 'perished');
}

function leaveStep(play: AnyPlay<JourneyState>): void {
  const { journey } = play.state;
  const step = stepOf(journey).next(play, journey.rolled);
  if (step !== null) play.emit({ type: 'StepReached', step });
}
