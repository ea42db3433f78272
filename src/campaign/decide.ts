import { copyOf } from '../base/copy';
import { checked, requireNamed } from '../base/fields';
import { refuse } from '../base/refusal';
import { handleGrid } from '../engine/explore/grids';
import { capHp } from '../engine/party/condition';
import {
  addCharacter,
  correct,
  orderParty,
  removeCharacter,
  reviseCharacter,
  setDice,
  setPresence,
} from '../engine/party/roster';
import { switchTrait } from '../engine/party/traits';
import { latestSession, nextSession, workingCopy, type State } from '../engine/state/state';
import { setClimate } from '../engine/steps/days';
import { drawAgain } from '../engine/steps/encounter';
import { setFollowers } from '../engine/stores/followers';
import { correctPools, removeSupply, saveSupply } from '../engine/stores/supplies';
import { withSignature, withMentions } from '../engine/world/notes';
import { reckoningFor } from '../model/calendar/reckoning';
import { seededDice, thrown } from '../model/dice/seeded';
import { isExploreCommand, isGridCommand } from '../model/hex/messages';
import { isPrepCommand } from '../model/prep/messages';
import { isRulebookCommand } from '../model/rulebook/messages';
import { isWorldCommand } from '../model/world/messages';
import {
  changeRoll,
  makeChoice,
  makeRoll,
  requireChoice,
  requireOpenRoll,
  settle,
  type AnyPlay,
} from './answer';
import { evolve } from './evolve';
import { handleExploration } from './exploration';
import {
  breakOff,
  changeLegs,
  haltJourney,
  passDays,
  requireJourney,
  resumeJourney,
  setRoleDc,
  setOut,
} from './journey';
import { excuseNewcomers } from './newcomers';
import { handleWorld } from './world';
import { pending } from './pending';
import { handlePrep } from '../engine/prep/handle';
import { ruleSet } from './registry';
import { handleRulebook } from './rulebooks';
import { removeMap, saveRoute, saveTable } from './saved';
import { handleClaim } from './seats';
import { commandSchema, type Command, type CommandInput, type Event } from './vocabulary';

/** The command as it is logged, and everything that follows from it. Refuses what breaks a rule. */
export function decide(before: State, input: CommandInput): { command: Command; events: Event[] } {
  const command = copyOf(checked(commandSchema, input));
  const state = workingCopy(before);
  const events: Event[] = [];
  const play: AnyPlay = {
    state,
    dice: (key, attempt, first) => seededDice(state.seed, key, attempt, first),
    emit(emitted) {
      const event = copyOf(emitted) as Event;
      evolve(state, event);
      events.push(event);
    },
  };
  handle(play, command);
  excuseNewcomers(play, before);
  settle(play);
  // Steps that asked nothing leave no trace in the state, so only the last is worth storing.
  const last = events.findLast(({ type }) => type === 'StepReached');
  return {
    command,
    events: events.filter((event) => event.type !== 'StepReached' || event === last),
  };
}

export function handle(play: AnyPlay, command: Command): void {
  const { state } = play;
  if (isRulebookCommand(command)) return handleRulebook(play, command);
  if (isWorldCommand(command)) return handleWorld(play, command);
  if (isPrepCommand(command)) return handlePrep(play, command);
  if (isGridCommand(command)) return handleGrid(play, command);
  if (isExploreCommand(command)) return handleExploration(play, command);
  switch (command.type) {
    case 'Roll':
      return makeRoll(requireJourney(play), requireOpenRoll(pending(state), command.key), command);
    case 'Choose': {
      const choice = requireChoice(pending(state), command.key, command.answer);
      return makeChoice(play, choice, command.answer);
    }
    case 'ChangeRoll':
      return changeRoll(play, requireOpenRoll(pending(state), command.key), command.changes);
    case 'Reroll': {
      const { key, sides, count } = command;
      const [, dice] = thrown(play, key, (state.rerolls[key] ?? 0) + 1, (roll) =>
        Array.from({ length: count }, () => roll(sides)),
      );
      return play.emit({ type: 'Rerolled', thrown: dice });
    }
    case 'DrawEncounter':
      return drawAgain(play, command);

    case 'AddCharacter':
      return addCharacter(play, command);
    case 'ReviseCharacter':
      return reviseCharacter(play, command);
    case 'SetPresence':
      return setPresence(play, command);
    case 'RemoveCharacter':
      return removeCharacter(play, command);
    case 'SetDice':
      return setDice(play, command);
    case 'OrderParty':
      return orderParty(play, command);
    case 'SetAnimals':
      return play.emit({ type: 'AnimalsChanged', animals: command.animals });
    case 'SwitchTrait':
      return switchTrait(play, command);
    case 'SetFollowers':
      return setFollowers(play, command.followers);
    case 'SetWaterCapacity':
      return play.emit({ type: 'WaterCapacitySet', gallons: command.gallons });
    case 'SaveSupply':
      return saveSupply(play, command);
    case 'RemoveSupply':
      return removeSupply(play, command.id);
    case 'Correct':
      correct(play, command);
      return correctPools(play, command);

    case 'SetCalendar': {
      const { calendar, today, on = state.today } = command;
      return play.emit({ type: 'CalendarSet', reckoning: reckoningFor(calendar, today, on) });
    }
    case 'ChangeSettings':
      play.emit({ type: 'SettingsChanged', settings: command.settings });
      return capHp(play);
    case 'SetClimate':
      return setClimate(play, command.climate);
    case 'SetWeather':
      return play.emit({ type: 'WeatherSet', weather: command.weather });
    case 'SaveRoute':
      return saveRoute(play, command);
    case 'RemoveRoute':
      return play.emit({
        type: 'RouteRemoved',
        name: requireNamed(state.routes, command.name, 'route').name,
      });
    case 'SaveTable':
      return saveTable(play, command);
    case 'RemoveTable':
      return play.emit({
        type: 'TableRemoved',
        name: requireNamed(state.tables, command.name, 'table').name,
      });
    case 'SaveMap':
      return play.emit({ type: 'MapSaved', map: command.map });
    case 'RemoveMap':
      return removeMap(play, command.hash);
    case 'SetLineup':
      return play.emit({
        type: 'LineupSet',
        lineup: command.lineup,
        next: state.journey ? command.next : undefined,
      });
    case 'PassDays':
      return passDays(play, command.until, false);
    case 'RestSafely':
      return passDays(play, state.today + command.nights, true);

    case 'StartSession': {
      const { number, open } = state.session;
      if (open) play.emit({ type: 'SessionEnded', number });
      return play.emit({
        type: 'SessionStarted',
        number: nextSession(state),
        title: command.title,
      });
    }
    case 'EndSession':
      if (!state.session.open) refuse('No game session is open.');
      return play.emit({ type: 'SessionEnded', number: state.session.number });
    case 'TitleSession':
      if (command.number !== 0 || state.lastPastSession === null)
        requireOrdinal(command.number, latestSession(state), 'game session');
      return play.emit({ ...command, type: 'SessionTitled' });
    case 'WriteNote': {
      const day = command.day ?? state.today;
      return play.emit({
        ...withMentions(withSignature(command, state), state),
        type: 'NoteWritten',
        note: state.notes + 1,
        day,
      });
    }
    case 'ReviseNote':
      requireOrdinal(command.note, state.notes, 'note');
      return play.emit({ ...withMentions(command, state), type: 'NoteRevised' });
    case 'StrikeNote':
      requireOrdinal(command.note, state.notes, 'note');
      return play.emit({ ...command, type: 'NoteStruck' });
    case 'SettleContest':
      return play.emit({ ...command, type: 'ContestSettled' });

    case 'ClaimRole':
      return handleClaim(play, command);
    case 'ChallengeRoll':
      return play.emit({ ...command, type: 'RollChallenged' });
    case 'DismissChallenge':
      return play.emit({ ...command, type: 'ChallengeDismissed' });

    case 'StartJourney':
      return setOut(play, command);
    case 'ChangeLegs':
      return changeLegs(requireJourney(play), command);
    case 'SetRoleDc':
      return setRoleDc(requireJourney(play), command);
    case 'HaltJourney':
      return haltJourney(requireJourney(play), command.reason);
    case 'ResumeJourney':
      return resumeJourney(requireJourney(play));
    case 'AbandonJourney':
      return breakOff(requireJourney(play), 'abandoned', command.reason);
    default: {
      const onTheWay = requireJourney(play);
      const rules = ruleSet(onTheWay.state.journey.rules);
      const known = rules.schemas.commands.some(({ shape }) => shape.type.value === command.type);
      return known
        ? rules.handle?.(onTheWay, command)
        : refuse('These rules have no place for that.');
    }
  }
}

function requireOrdinal(number: number, latest: number, kind: string): void {
  if (number < 1 || number > latest) refuse(`There is no such ${kind}.`);
}
