import { folded } from '../../base/search';
import type { Entry } from '../../campaign/entry';
import { CHECKS } from '../../campaign/registry';
import type { Event } from '../../campaign/vocabulary';
import { rollTitle } from '../../campaign/words/roll-words';
import { passed, type Outcome } from '../../model/dice/outcome';
import { pageById, type Directory } from '../../model/world/directory';
import { sessionNumbers } from './sessions';
import type { Listed, Survey } from './survey';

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

export const ROLES = [...new Set([...CHECKS.values()].flatMap(({ role }) => role ?? []))].sort();

/** Whatever is left out lets everything through. */
export interface Filter {
  who?: string;
  role?: string;
  /** `passed` and `failed` take in their degrees. */
  outcome?: Outcome;
  kind?: keyof typeof KINDS;
  /** The number of a game session. */
  session?: number;
  /** Words that must all be in its free text, its roll's title or today's names of its characters and pages. */
  text?: string;
}

/** The test that an entry must pass, or nothing if the filter asks for nothing. */
export function sieveFor(
  filter: Filter,
  survey: Survey,
  directory: Directory,
): ((listed: Listed) => boolean) | undefined {
  const { who, role, outcome, kind, session } = filter;
  const words = folded(filter.text ?? '').match(/\S+/g);
  if (!who && !role && !outcome && !kind && !session && !words) return undefined;
  const sessions = session ? sessionNumbers(survey) : undefined;
  const names = new Map(directory.party.map(({ id, name }) => [id, name]));
  return ({ entry, roll, text, who: named, pages = [] }) => {
    if (sessions && sessions[entry.n] !== session) return false;
    if (who && !named.includes(who)) return false;
    if (role || outcome) {
      // Bree's failures are the rolls that she failed, not those that she suffered from.
      if (!roll || (who && roll.who !== who && !roll.helpers.includes(who))) return false;
      if (role && (roll.wording ?? CHECKS.get(roll.check))?.role !== role) return false;
      if (outcome && !counts(roll.outcome, outcome)) return false;
    }
    if (kind && !KINDS[kind](entry)) return false;
    if (!words) return true;
    const today = [
      ...named.map((id) => names.get(id)),
      ...pages.map((id) => pageById(directory, id)?.name),
    ];
    return says([text, roll && rollTitle(roll), ...today].join(' '), words);
  };
}

function counts(outcome: Outcome | null, as: Outcome): boolean {
  if (outcome === null) return false;
  if (as === 'passed' || as === 'failed') return passed(outcome) === (as === 'passed');
  return outcome === as || (as === 'failed-by-5' && outcome === 'failed-by-10');
}

function says(text: string, words: readonly string[]): boolean {
  const plain = folded(text);
  return words.every((word) => plain.includes(word));
}
