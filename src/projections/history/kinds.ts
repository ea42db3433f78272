import type { Entry } from '../../campaign/entry';
import type { Event } from '../../campaign/vocabulary';

function anyOf(...types: Event['type'][]): (entry: Entry) => boolean {
  const wanted = new Set(types);
  return ({ events }) => events.some(({ type }) => wanted.has(type));
}

const isRuling = anyOf('Corrected', 'Overruled', 'RollChanged', 'RoleDcSet');

export const KINDS = {
  Rolls: anyOf('Rolled', 'Rerolled'),
  Choices: ({ command }: Entry) => command.type === 'Choose',
  Encounters: anyOf('EncounterBegan', 'EncounterDrawn', 'EncounterEnded', 'Surprised'),
  'Exhaustion and death': anyOf('ExhaustionChanged', 'CharacterDied', 'CharacterRevived'),
  Notes: anyOf('NoteWritten', 'NoteRevised', 'NoteStruck'),
  Contests: anyOf('ContestSettled', 'Rerolled'),
  'Rulings and corrections': (entry: Entry) =>
    isRuling(entry) || entry.events.some((event) => 'wavedOff' in event && event.wavedOff),
  'The party': anyOf(
    'CharacterJoined',
    'CharacterRevised',
    'CharacterRemoved',
    'DiceChosen',
    'PresenceChanged',
    'PartyOrdered',
    'TraitSwitched',
    'FollowersSet',
    'WaterCapacitySet',
    'SupplySaved',
    'SupplyRemoved',
  ),
  Journeys: anyOf(
    'JourneyStarted',
    'JourneyEnded',
    'JourneyHalted',
    'JourneyResumed',
    'LegsChanged',
    'DaysPassed',
    'JourneyRecorded',
    'JourneyStruck',
  ),
  'People and places': anyOf('PagesAdded', 'PageSaved', 'PageRemoved'),
  'Game sessions': anyOf(
    'SessionStarted',
    'SessionEnded',
    'SessionTitled',
    'SessionRecorded',
    'NextSessionSet',
  ),
};

export type Kind = keyof typeof KINDS;
