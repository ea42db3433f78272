import { LIMITS } from '../base/limits';
import type { Of } from '../base/message';
import { refuse } from '../base/refusal';
import { reachPlace } from '../engine/prep/places';
import { latestSession, type State } from '../engine/state/state';
import { addPages, requirePage, savePage } from '../engine/world/pages';
import { characterOf } from '../model/party/character';
import { totalMiles, type Leg } from '../model/route/leg';
import { stopsOf } from '../model/route/stops';
import { pageById } from '../model/world/directory';
import { written } from '../model/world/mentions';
import type { WorldCommand } from '../model/world/messages';
import type { RecordedJourney } from '../model/world/past';
import type { AnyPlay } from './answer';
import { passDays } from './journey';

export function handleWorld(play: AnyPlay, command: WorldCommand): void {
  const { state } = play;
  switch (command.type) {
    case 'AddPages':
      return addPages(play, command);
    case 'SavePage':
      return savePage(play, command);
    case 'RemovePage': {
      const { id, name } = requirePage(state, command.id);
      return play.emit({ type: 'PageRemoved', id, name });
    }
    case 'RecordJourney':
      return recordJourney(play, command);
    case 'StrikeJourney': {
      const { number, name } = requireRecorded(state, command.number);
      return play.emit({ type: 'JourneyStruck', number, name });
    }
    case 'RecordSession':
      return play.emit({ ...command, type: 'SessionRecorded' });
    case 'AddPicture':
      return play.emit({ ...command, type: 'PictureAdded' });
    case 'WritePassage':
      if (command.how !== 'hide' && !command.text.trim() && !command.title)
        refuse('Write something first, or give it a title.', 'text');
      return play.emit({ ...command, ...written(command.text, state), type: 'PassageWritten' });
    case 'RestorePassage':
      return play.emit({ ...command, type: 'PassageRestored' });
    case 'SetNextSession': {
      const latest = latestSession(state);
      if (command.number <= latest) refuse(`Enter a number above ${latest}.`, 'number');
      return play.emit({ type: 'NextSessionSet', number: command.number });
    }
  }
}

function requireRecorded({ recorded }: State, number: number): RecordedJourney {
  return recorded.find((each) => each.number === number) ?? refuse('There is no such journey.');
}

function recordJourney(play: AnyPlay, command: Of<WorldCommand, 'RecordJourney'>): void {
  const { state } = play;
  const { from, to, who, account, secrets } = command.journey;
  const number =
    command.number === undefined
      ? state.lastRecorded - 1
      : requireRecorded(state, command.number).number;
  if (to < from) refuse('It cannot end before it begins.', 'journey.to');
  if (to - from >= LIMITS.journeyDays)
    refuse(`A journey can last at most ${LIMITS.journeyDays} days.`, 'journey.to');
  if (to > state.today && state.journey && !state.journey.halted)
    refuse(`It ends after today, so halt “${state.journey.name}” first.`, 'journey.to');
  for (const id of who) characterOf(state.party, id);
  const texts = { account: written(account, state), secrets: written(secrets, state) };
  play.emit({ type: 'JourneyRecorded', journey: { ...command.journey, number, ...texts } });
  if (command.number === undefined && to >= state.today) travel(play, to, command.journey.legs);
  else if (to > state.today) passDays(play, to, false);
}

/** Its account is written already, so prepared events that fall on the way come at its end. */
function travel(play: AnyPlay, until: number, legs: readonly Leg[]): void {
  const { state } = play;
  const days = until - state.today;
  if (state.staying !== undefined) play.emit({ type: 'PlaceLeft' });
  if (days > 0) play.emit({ type: 'DaysPassed', days, until, rested: false });
  const end = pageById(state, stopsOf(legs).find(({ mile }) => mile === totalMiles(legs))?.page);
  if (end) reachPlace(play, end);
}
