import { copyOf, withAt, without } from '../base/copy';
import { nameKey } from '../base/fields';
import { evolveExploration, evolveGrid, newExploration } from '../engine/explore/evolve';
import { evolveHouse } from '../engine/house/evolve';
import { evolveParty } from '../engine/party/evolve';
import { evolvePrep, leavePlace } from '../engine/prep/evolve';
import { closeChallenge, evolveSeats } from '../engine/seats/evolve';
import { onJourney, type State } from '../engine/state/state';
import { evolveWorld } from '../engine/world/evolve';
import { isExploreEvent, isGridEvent } from '../model/hex/messages';
import { isPartyEvent, isStoreEvent } from '../model/party/events';
import { isRulebookEvent } from '../model/rulebook/messages';
import { isWorldEvent } from '../model/world/messages';
import { isPrepEvent } from '../model/prep/messages';
import { evolveEncounter } from '../engine/steps/evolve-encounter';
import { evolveJourney } from './evolve-journey';
import { evolveStores } from '../engine/stores/evolve';
import { ruleSet } from './registry';
import type { Event } from './vocabulary';

/** Applies a fact. No rule belongs here, so that mending a rule never changes a stored campaign. */
export function evolve(state: State, event: Event): void {
  if (isPartyEvent(event)) return evolveParty(state, event);
  if (isStoreEvent(event)) return evolveStores(state, event);
  if (isRulebookEvent(event)) return evolveHouse(state, event);
  if (isWorldEvent(event)) return evolveWorld(state, event);
  if (isPrepEvent(event)) return evolvePrep(state, event);
  if (isGridEvent(event)) return evolveGrid(state, event);
  if (isExploreEvent(event)) return evolveExploration(state, event);
  switch (event.type) {
    case 'CalendarSet':
      state.reckoning = copyOf(event.reckoning);
      return;
    case 'SettingsChanged':
      state.settings = copyOf(event.settings);
      return;
    case 'ClimateSet':
      state.climate = event.climate;
      return;
    case 'WeatherSet':
      state.weather = event.weather;
      return;
    case 'RouteSaved':
      state.routes = withNamed(state.routes, copyOf(event.route), event.replaces);
      return;
    case 'RouteRemoved':
      state.routes = state.routes.filter(({ name }) => name !== event.name);
      return;
    case 'TableSaved':
      state.tables = withNamed(state.tables, copyOf(event.table), event.replaces);
      return;
    case 'TableRemoved':
      state.tables = state.tables.filter(({ name }) => name !== event.name);
      return;
    case 'MapSaved': {
      const index = state.maps.findIndex(({ hash }) => hash === event.map.hash);
      state.maps = withAt(state.maps, index, copyOf(event.map));
      return;
    }
    case 'MapRemoved':
      state.maps = state.maps.filter(({ hash }) => hash !== event.hash);
      return;
    case 'LineupSet':
      state[event.next ? 'nextLineup' : 'lineup'] = copyOf(event.lineup);
      return;
    case 'LineupUsed':
      state.lineup = without(state.lineup, event.phase);
      return;
    case 'PlaceMapped':
      state.places = withNamed(state.places, {
        name: event.name,
        mappedOn: state.today,
        lore: event.lore,
      });
      return;
    case 'DaysPassed':
      state.today = event.until;
      state.weather = null;
      if (event.goal === undefined) delete state.passing;
      else state.passing = { until: event.goal, rested: event.rested };
      if (event.rested) for (const character of state.party) character.sleepless = null;
      return;

    case 'SessionStarted':
    case 'SessionEnded':
      state.session = { number: event.number, open: event.type === 'SessionStarted' };
      return;
    case 'NoteWritten':
      state.notes = event.note;
      return;
    case 'Rerolled':
      state.rerolls = { ...state.rerolls, [event.thrown.key]: event.thrown.attempt };
      return;
    case 'SessionTitled':
    case 'NoteRevised':
    case 'NoteStruck':
    case 'Corrected':
    case 'Overruled':
      return;
    case 'ContestSettled':
      return closeChallenge(state, event.key);
    case 'RoleClaimed':
    case 'RollChallenged':
    case 'ChallengeDismissed':
      return evolveSeats(state, event);

    case 'EncounterBegan':
    case 'EncounterDrawn':
    case 'EncounterEnded':
      return evolveEncounter(state, event);

    case 'JourneyStarted':
      state.today = event.date;
      state.journeys = event.number;
      state.journey = {
        number: event.number,
        name: event.name,
        rules: event.rules,
        legs: copyOf(event.legs),
        settings: copyOf(event.settings),
        ...(event.rulebook && { rulebook: copyOf(event.rulebook) }),
        seasons: state.reckoning,
        startedOn: event.date,
        day: 0,
        halted: false,
        guide: null,
        roleDcs: {},
        step: '',
        rolled: [],
        changes: {},
        encounter: null,
        progress: ruleSet(event.rules).blank(copyOf(state.lastProgress[event.rules])),
        ...(state.staying !== undefined && { origin: state.staying }),
        ...(event.exploring && { exploring: newExploration(event.number, event.exploring) }),
      };
      leavePlace(state);
      delete state.passing;
      return;
    default:
      if (!onJourney(state)) throw new Error(`${event.type} needs a journey under way.`);
      evolveJourney(state, event);
  }
}

function withNamed<T extends { name: string }>(list: readonly T[], item: T, old = item.name): T[] {
  const index = list.findIndex(({ name }) => nameKey(name) === nameKey(old));
  return withAt(list, index, item);
}
