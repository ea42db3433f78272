import { copyOf } from '../../base/copy';
import { GREGORIAN } from '../../model/calendar/presets';
import type { Reckoning } from '../../model/calendar/reckoning';
import type { Change } from '../../model/dice/change';
import type { Roll } from '../../model/dice/roll';
import type { Exploration } from '../../model/hex/exploration';
import type { HexGrid } from '../../model/hex/grid';
import type { WorldMap } from '../../model/map/map';
import type { Character } from '../../model/party/character';
import type { Lineup } from '../../model/party/lineup';
import type { Follower, Supply } from '../../model/party/stores';
import type { Scene } from '../../model/prep/messages';
import type { Prepared } from '../../model/prep/prepared';
import type { Leg } from '../../model/route/leg';
import type { Route } from '../../model/route/route';
import { DEFAULT_SETTINGS, type Settings } from '../../model/rulebook/settings';
import type { Challenge, Claim } from '../../model/seats/messages';
import type { Draw } from '../../model/tables/draw';
import type { Table } from '../../model/tables/table';
import type { Climate, Weather } from '../../model/weather/weather';
import type { WorldPage } from '../../model/world/page';
import type { RecordedJourney } from '../../model/world/past';
import type { Rewrite } from '../../model/world/rewrite';
import type { Writing } from '../../model/world/writing';
import { settingsAtHome, type HouseJourney, type HouseState } from './rulebooks';

/** What a step needs to know of a roll that has been made. */
export type Result = Pick<Roll, 'key' | 'check' | 'who' | 'total' | 'margin' | 'outcome'>;

export interface Encounter {
  key: string;
  when: 'day' | 'night';
  /** Why it came about, in words. */
  cause: string;
  table: string | null;
  surprised: string[];
  /** The latest draw from its table. */
  drawn: (Draw & { attempt: number }) | null;
  /** What the DM typed in place of a draw. */
  typed?: { told: Writing; secrets: Writing };
}

/** The latest day of the journey on which a pool fell short, and who went without. */
interface Shortage {
  day: number;
  who: string[];
  followers: string[];
  /** Whether "play on" stops for it the next morning. */
  stops: boolean;
}

export interface Journey<Progress = unknown> extends HouseJourney {
  number: number;
  name: string;
  rules: string;
  legs: Leg[];
  /** A journey keeps the settings and the seasons that it started with. */
  settings: Settings;
  seasons: Reckoning;
  startedOn: number;
  /** From 1, and 0 before setting out. */
  day: number;
  halted: boolean;
  guide: string | null;
  roleDcs: Record<string, number>;
  step: string;
  /** The rolls made so far in this step. */
  rolled: Result[];
  /** The keys of rolls that a newcomer need not make. */
  excused?: string[];
  /** Named changes to rolls that are still open, by key. */
  changes: Record<string, Change[]>;
  /** What players have claimed of the roles that this step asks for. */
  claims?: Claim[];
  /** The encounter that is waiting for the DM. */
  encounter: Encounter | null;
  /** By pool. */
  shortages?: Record<string, Shortage>;
  /** The latest day that the DM called hot. */
  hotDay?: number;
  /** The page of the place that it set out from, and the ids of the stops that it has reached. */
  origin?: number;
  stops?: string[];
  /** Set where it has no route. Its `legs` are then the hexes that it has been in today. */
  exploring?: Exploration;
  /** The rule set's own part. */
  progress: Progress;
}

/** A leg that the party has mapped. A page of the same name shows it. */
interface MappedLeg {
  name: string;
  mappedOn: number;
  /** What the party learnt of it, or null if they only mapped it. */
  lore: string | null;
}

/**
 * A campaign as it stands. A reducer changes it in one way: it sets a field of the state, a character,
 * the journey or its progress. Lists and maps are replaced, never edited, so `workingCopy` can share them.
 */
export interface State extends HouseState {
  seed: string;
  today: number;
  /** The first day on which another journey can begin. */
  freeFrom: number;
  reckoning: Reckoning;
  climate: Climate | null;
  weather: Weather | null;
  party: Character[];
  rations: number;
  animals: boolean;
  followers?: Follower[];
  supplies?: Supply[];
  /** How much there is of the water and of each supply, by pool. */
  pools?: Record<string, number>;
  waterCapacity?: number;
  /** What has been used up or paid out since the last journey ended, by pool. */
  spent?: Record<string, number>;
  /** The number of the latest journey. */
  journeys: number;
  journey: Journey | null;
  /** Each rule set's progress when its last journey ended: the next one's defaults. */
  lastProgress: Record<string, unknown>;
  lineup: Lineup;
  /** Roles agreed on for the journey after the one under way. */
  nextLineup?: Lineup;
  places: MappedLeg[];
  /** The people and places, and the id of the latest, so that none is used twice. */
  pages: WorldPage[];
  lastPage: number;
  /** The journeys that were not played, and the number of the latest. */
  recorded: RecordedJourney[];
  lastRecorded: number;
  /** The DM's set pieces, the id of the latest, and the one that is being run. */
  prepared: Prepared[];
  lastPrepared: number;
  scene?: Scene;
  /** An encounter that the DM has called for, and how many there have been. */
  called?: Encounter;
  calls?: number;
  /** By key: what the players are told of an encounter or a scene, in place of its first words. */
  reworded?: Record<string, Writing>;
  /** Days that are to pass once the prepared event that stopped them is settled. */
  passing?: { until: number; rested: boolean };
  /** By page: how often the party has reached a place, and when it last did. */
  visits?: Record<number, { times: number; day: number }>;
  /** The page of the place where the party is between journeys. */
  staying?: number;
  /** The place whose offers are waiting for an answer, and its mile if it is a stop. */
  offer?: { key: string; page: number; mile?: number };
  /** What the DM has written on the journal's pages. */
  rewrites?: Rewrite[];
  routes: Route[];
  tables: Table[];
  maps: WorldMap[];
  /** The grids of hexes, and the id of the latest. */
  grids?: HexGrid[];
  lastGrid?: number;
  session: { number: number; open: boolean };
  /** The lowest number that the next game session may have. */
  sessionsFrom: number;
  /** The highest of the game sessions that were brought in from old notes. */
  lastPastSession: number | null;
  notes: number;
  /** The players' challenges that await a verdict. */
  challenges?: Challenge[];
  /** How often each roll has been rerolled, by key. */
  rerolls: Record<string, number>;
}

/** A campaign with a journey under way. */
export interface JourneyState<Progress = unknown> extends State {
  journey: Journey<Progress>;
}

export function initialState(seed: string): State {
  return {
    seed,
    today: 0,
    freeFrom: 0,
    reckoning: { calendar: GREGORIAN, shift: 0 },
    settings: DEFAULT_SETTINGS,
    climate: null,
    weather: null,
    party: [],
    rations: 0,
    animals: false,
    journeys: 0,
    journey: null,
    lastProgress: {},
    lineup: {},
    places: [],
    pages: [],
    lastPage: 0,
    recorded: [],
    lastRecorded: 0,
    prepared: [],
    lastPrepared: 0,
    routes: [],
    tables: [],
    maps: [],
    session: { number: 0, open: false },
    sessionsFrom: 1,
    lastPastSession: null,
    notes: 0,
    rerolls: {},
  };
}

/** A copy that reducers may change without touching the original. */
export function workingCopy(state: State): State {
  const { journey } = state;
  return {
    ...state,
    party: state.party.map((character) => ({ ...character })),
    journey: journey && { ...journey, progress: copyOf(journey.progress) },
  };
}

export function onJourney(state: State): state is JourneyState {
  return state.journey !== null;
}

/** One that the DM has called for goes before one that the rules brought. */
export function openEncounter({ called, journey }: State): Encounter | null {
  return called ?? journey?.encounter ?? null;
}

export function settingsOf(state: State): Settings {
  return state.journey?.settings ?? settingsAtHome(state);
}

/** The highest game session that there is, played or brought in. */
export function latestSession({ session, lastPastSession }: State): number {
  return Math.max(session.number, lastPastSession ?? 0);
}

export function nextSession(state: State): number {
  return Math.max(latestSession(state) + 1, state.sessionsFrom);
}

/** The day on which a journey started now would set out. */
export function departureDay(state: State): number {
  return Math.max(state.today, state.freeFrom);
}
