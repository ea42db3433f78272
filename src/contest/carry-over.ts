import { ALL_RULES } from '../campaign/registry';
import type { Command } from '../campaign/vocabulary';
import type { State } from '../engine/state/state';
import { gridCommands } from '../model/hex/messages';
import { cueOfRecorded } from './attached';
import { correctedKey } from './claims';
import type { Recorded } from './contest';
import { isBefore, momentOf, sameDay, type Moment } from './moment';

/** What the new future has come to, so far. */
export interface Future {
  state: State;
  /** The key of the contested roll. */
  contested?: string;
  /** Whether a question of the old future has not come up in the new one. */
  lacks(key: string): boolean;
  /** Whether this question is open just now. */
  asks(key: string): boolean;
  reached(moment: Moment): boolean;
}

/** Commands about the table and not the road. They are no reason to play the new future further. */
const OFF_THE_ROAD: readonly Command['type'][] = [
  ...(['WriteNote', 'ReviseNote', 'StrikeNote', 'Reroll', 'SettleContest'] as const),
  ...(['StartSession', 'EndSession', 'TitleSession', 'SetCalendar', 'ChangeSettings'] as const),
  ...(['SaveRulebook', 'RemoveRulebook', 'ChooseRulebook'] as const),
  ...(['SaveRoute', 'RemoveRoute', 'SaveTable', 'RemoveTable', 'SaveMap', 'RemoveMap'] as const),
  ...(['AddPages', 'SavePage', 'RemovePage', 'StrikeJourney'] as const),
  ...(['RecordSession', 'SetNextSession', 'SavePrepared', 'RemovePrepared', 'Reword'] as const),
  ...(['ChallengeRoll', 'DismissChallenge'] as const),
  ...(['AddPicture', 'WritePassage', 'RestorePassage'] as const),
  ...gridCommands.map(({ shape }) => shape.type.value),
];

const FOR_ONE_DAY: readonly string[] = [
  'SetWeather',
  ...ALL_RULES.flatMap(({ schemas }) =>
    schemas.commands.map(({ shape }) => shape.type.value as string),
  ),
];

function corrects(command: Command, key: string | undefined): boolean {
  return key !== undefined && correctedKey(command) === key;
}

export function movesTheStory(command: Command, contested: string | undefined): boolean {
  return !OFF_THE_ROAD.includes(command.type) && !corrects(command, contested);
}

export type Carry = typeof carryOver;

/** A recorded command that answers no question, as it applies now, or why it is set aside. */
export function carryOver(item: Recorded, future: Future): Command | string {
  const { entry, moment } = item;
  const { command, day } = entry;
  const { today, freeFrom } = future.state;
  const now = momentOf(future.state);
  const cue = cueOfRecorded(item);
  switch (command.type) {
    case 'WriteNote': {
      if (cue && future.asks(cue)) return { ...command, about: cue };
      const about = cue ?? command.about;
      const gone = isBefore(moment, now) || (about !== undefined && future.lacks(about));
      const moves = !gone && moment.day !== Infinity && sameDay(moment, now);
      if (moves || (!gone && day === today)) return command;
      // A note written for a date of its own never depended on the moment.
      const adrift = command.adrift ?? (gone && command.day === undefined ? true : undefined);
      return { ...command, day: command.day ?? day, adrift };
    }
    case 'Correct':
      if (corrects(command, future.contested))
        return 'the roll that it corrected is contested again';
      if (cue ?? command.tie)
        return future.lacks(cue ?? command.tie ?? '')
          ? 'what it was for no longer happens'
          : command;
      return future.reached(moment) ? command : 'its day no longer comes';
    case 'CallEncounter': {
      const number = entry.events.find((event) => event.type === 'EncounterBegan')?.called;
      return future.reached(moment) ? { ...command, number } : 'its day no longer comes';
    }
    case 'StartJourney':
    case 'StartExploration':
      return {
        ...command,
        keep: { number: command.keep?.number ?? moment.journey + 1, date: day },
      };
    case 'RecordJourney': {
      // One that was yet to be made waits for a party that is now late. The past stays put.
      const { from, to } = command.journey;
      const late = command.number === undefined && from >= day ? Math.max(0, today - from) : 0;
      return { ...command, journey: { ...command.journey, from: from + late, to: to + late } };
    }
    case 'RestSafely': {
      // A rest gives way to a journey that now runs into it, though never the night of arrival.
      const nights = Math.max(
        Math.min(command.nights, day + command.nights - today),
        freeFrom - today,
      );
      return nights > 0 ? { ...command, nights } : 'the journey now takes those nights';
    }
    case 'SetCourse':
    case 'MoveParty':
      return future.reached(moment) ? command : 'its day no longer comes';
    case 'SwitchTrait':
      return command.forToday && day !== today ? 'its day is over' : command;
    case 'SetCalendar':
      return { ...command, on: command.on ?? day };
    default:
      return FOR_ONE_DAY.includes(command.type) && !sameDay(moment, now)
        ? 'its day is over'
        : command;
  }
}
