import type { Of } from '../../../base/message';
import { rollIn, type Entry } from '../../../campaign/entry';
import type { Event } from '../../../campaign/vocabulary';
import type { Audience } from '../../../engine/diary/diary';
import { HOUSE_CHECK } from '../../../engine/house/steps';
import { openEncounter, type State } from '../../../engine/state/state';
import { changeOf } from '../../../model/dice/change';
import type { Check } from '../../../model/dice/outcome';
import type { Roll } from '../../../model/dice/roll';
import { isExploreEvent } from '../../../model/hex/messages';
import { mouths } from '../../../model/party/character';
import { hexFact, type HexFact } from './hex-facts';
import type { Hindsight } from './hindsight';
import { partyFact, type PartyFact } from './party-facts';
import type { NoteFact } from './note-fact';
import { CALLED, meetingFacts, type PrepFact } from './prep-facts';
import { worded, type World } from './world';

/** What a correction changed. */
export type Difference = Of<
  Event,
  'HpChanged' | 'HitDiceChanged' | 'ExhaustionChanged' | 'RationsChanged' | 'PoolChanged'
>;

/** What a journal tells under any rules. A `reason` is there only for the DM. */
export type SharedFact =
  | PrepFact
  | { kind: 'party'; fact: PartyFact }
  | { kind: 'hex'; fact: HexFact }
  | { kind: 'contest'; contest: Of<Event, 'ContestSettled'> }
  | { kind: 'mapped'; place: string; by: string | null; lore: string | null }
  | { kind: 'joined' | 'hired' | 'returned' | 'sat-out' | 'left' | 'revived'; who: string }
  | { kind: 'died'; who: string; exhausted: boolean }
  | { kind: 'levelled'; who: string; level: number }
  | { kind: 'animals'; animals: boolean }
  | { kind: 'corrected'; why: 'fight' | 'restock' | 'other'; made: Difference[]; reason?: string }
  | { kind: 'house'; who: string; role: string; say?: string; made: Difference[] }
  | { kind: 'rulebook'; name: string | null }
  | { kind: 'overruled'; what: 'fed' | 'animals'; reason?: string }
  | { kind: 'rerouted'; legs: string[] }
  | { kind: 'guide'; who: string }
  | { kind: 'halted'; reason?: string }
  | { kind: 'resumed' }
  | { kind: 'recorded'; days: number; legs: string[]; miles: number }
  | { kind: 'passed'; days: number; rested: boolean; at?: string }
  | {
      kind: 'ended';
      how: Of<Event, 'JourneyEnded'>['how'];
      days: number;
      reason?: string;
      spent?: Of<Event, 'JourneyEnded'>['spent'];
    };

const PRESENCES = { present: 'returned', 'sitting-out': 'sat-out', left: 'left' } as const;

/** What the audience may know of an event. `state` is as it stood before it. */
export function sharedFact(
  event: Event,
  entry: Entry,
  state: State,
  audience: Audience,
): SharedFact | null {
  if (isExploreEvent(event)) return hexFact(event, state, audience, rollIn(entry)?.who ?? null);
  const dm = audience === 'dm';
  const reason = dm && 'reason' in event && event.reason ? { reason: event.reason } : {};
  // Entering the party before its first journey is preparation, not story.
  const begun = state.journeys > 0;
  switch (event.type) {
    case 'CharacterJoined': {
      const { id, hireling } = event.character;
      return begun ? { kind: hireling ? 'hired' : 'joined', who: id } : null;
    }
    case 'CharacterRevised':
      return begun && event.levels > 0
        ? { kind: 'levelled', who: event.who, level: event.sheet.level }
        : null;
    case 'CharacterRemoved':
      return begun && mouths(state.party).some(({ id }) => id === event.who)
        ? { kind: 'left', who: event.who }
        : null;
    case 'PresenceChanged':
      return begun ? { kind: PRESENCES[event.presence], who: event.who } : null;
    case 'AnimalsChanged':
      return begun && event.animals !== state.animals
        ? { kind: 'animals', animals: event.animals }
        : null;
    case 'Corrected': {
      const why = event.why === 'fight' || event.why === 'restock' ? event.why : 'other';
      return begun ? { kind: 'corrected', why, made: differences(entry), ...reason } : null;
    }
    case 'HouseRolePlayed': {
      const { who, role, say } = event;
      return { kind: 'house', who, role, say, made: differences(entry, ['house']) };
    }
    case 'RulebookAdopted':
      return { kind: 'rulebook', name: event.rulebook?.name ?? null };
    case 'CharacterDied':
      return { kind: 'died', who: event.who, exhausted: event.cause !== 'correction' };
    case 'CharacterRevived':
      return { kind: 'revived', who: event.who };
    case 'PlaceMapped': {
      const by = rollIn(entry)?.who ?? null;
      return { kind: 'mapped', place: event.name, by, lore: event.lore };
    }
    case 'GuideNamed':
      return { kind: 'guide', who: event.who };
    case 'JourneyHalted':
      return { kind: 'halted', ...reason };
    case 'JourneyResumed':
      return { kind: 'resumed' };
    case 'JourneyEnded': {
      const days = event.freeFrom - (state.journey?.startedOn ?? state.today);
      return {
        kind: 'ended',
        how: event.how,
        days,
        ...reason,
        ...(event.spent && { spent: event.spent }),
      };
    }
    case 'Overruled':
      return dm ? { kind: 'overruled', what: event.what, ...reason } : null;
    case 'LegsChanged': {
      const legs = event.legs.map(({ name }) => name);
      const same = legs.join('\n') === state.journey?.legs.map(({ name }) => name).join('\n');
      return dm && !same ? { kind: 'rerouted', legs } : null;
    }
    case 'ContestSettled':
      return dm ? { kind: 'contest', contest: event } : null;
    default: {
      const fact = partyFact(event, state);
      return fact && { kind: 'party', fact };
    }
  }
}

function differences({ events }: Entry, causes = ['correction', 'purchase']): Difference[] {
  return events.filter(
    (event): event is Difference =>
      'by' in event && 'cause' in event && causes.includes(event.cause),
  );
}

/** A note as it now reads, unless it was struck out or is not for this audience. */
export function noteFact(
  written: Of<Event, 'NoteWritten'>,
  { notes, world }: Hindsight & { world: World },
  audience: Audience,
): NoteFact | null {
  const now = notes.has(written.note) ? notes.get(written.note) : written;
  if (!now || (now.secret && audience !== 'dm')) return null;
  const text = worded(now, world, audience);
  return { kind: 'note', text, secret: now.secret, adrift: written.adrift ?? false };
}

/**
 * The open encounter, if this event shows that it really came: it ends, its wounds are entered, or
 * a note tells of it. Until then it may still be waved off, and the players know nothing of it.
 */
export function encounterFacts(
  event: Event,
  state: State,
  hindsight: Hindsight & { world: World },
  audience: Audience,
): SharedFact[] {
  const encounter = openEncounter(state);
  if (!encounter) return [];
  const { key } = encounter;
  const wavedOff = hindsight.wavedOff.get(key);
  const came =
    event.type === 'EncounterEnded' ||
    (event.type === 'Corrected' && event.why === 'fight') ||
    (event.type === 'NoteWritten' && wavedOff === false && noteFact(event, hindsight, audience));
  if (wavedOff || !came) return [];
  const what = state.called ? CALLED : key.split('/').slice(2).join('/');
  return meetingFacts(encounter, what, hindsight, audience);
}

/** A roll as the table saw it fall: no DC, no margin and no outcome. Null if they may not see it. */
export function rollForPlayers(roll: Roll, openChecks: readonly Check[]): Roll | null {
  if (![...openChecks, HOUSE_CHECK].some(({ id }) => id === roll.check)) return null;
  if (changeOf(roll.changes, 'hidden') || changeOf(roll.changes, 'outcome')) return null;
  const changes = roll.changes.filter(({ kind }) => kind === 'foretold');
  const wording = roll.wording && { wording: { title: roll.wording.title, rule: '' } };
  return { ...roll, ...wording, changes, dc: null, margin: null, outcome: null };
}
