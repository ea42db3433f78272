import { copyOf, withAt, without } from '../base/copy';
import { nameKey } from '../base/fields';
import { evolveExploration, evolveGrid, newExploration } from '../engine/explore/evolve';
import { evolveHouse } from '../engine/house/evolve';
import { evolvePrep, leavePlace } from '../engine/prep/evolve-prep';
import { closeChallenge, evolveSeats } from '../engine/seats/evolve-seats';
import { onJourney, type State } from '../engine/state/state';
import { evolveLore } from '../engine/world/evolve-lore';
import { isExploreEvent, isGridEvent } from '../model/hex/messages';
import { isRulebookEvent } from '../model/rulebook/messages';
import { isLoreEvent } from '../model/world/messages';
import { characterOf } from '../model/party/character';
import { isPrepEvent } from '../model/prep/messages';
import { evolveEncounter } from './evolve-encounter';
import { evolveJourney } from './evolve-journey';
import { evolveStores } from './evolve-stores';
import { ruleSet } from './registry';
import type { Event } from './vocabulary';

/** Applies a fact. No rule belongs here, so that mending a rule never changes a stored campaign. */
export function evolve(state: State, event: Event): void {
  if (isRulebookEvent(event)) return evolveHouse(state, event);
  if (isLoreEvent(event)) return evolveLore(state, event);
  if (isPrepEvent(event)) return evolvePrep(state, event);
  if (isGridEvent(event)) return evolveGrid(state, event);
  if (isExploreEvent(event)) return evolveExploration(state, event);
  switch (event.type) {
    case 'CharacterJoined':
      state.party = [...state.party, copyOf(event.character)];
      return;
    case 'CharacterRevised': {
      const character = characterOf(state.party, event.who);
      delete character.abilities;
      delete character.traits;
      delete character.holdsRoles;
      delete character.wage;
      Object.assign(character, copyOf(event.sheet));
      return;
    }
    case 'PresenceChanged':
      characterOf(state.party, event.who).presence = event.presence;
      return;
    case 'CharacterRemoved':
      Object.assign(characterOf(state.party, event.who), { presence: 'left', removed: true });
      return;
    case 'DiceChosen':
      for (const dice of ['real', 'app'] as const)
        for (const id of event[dice]) characterOf(state.party, id).dice = dice;
      return;
    case 'PartyOrdered':
      state.party = event.order.map((id) => characterOf(state.party, id));
      return;
    case 'ExhaustionChanged':
      characterOf(state.party, event.who).exhaustion = event.to;
      return;
    case 'HpChanged':
      characterOf(state.party, event.who).hp = event.to;
      return;
    case 'HitDiceChanged':
      characterOf(state.party, event.who).hitDice = event.to;
      return;
    case 'FortitudeDcChanged':
      characterOf(state.party, event.who).fortitudeDc = event.to;
      return;
    case 'SleepMissed':
      characterOf(state.party, event.who).sleepless = { nights: event.nights, last: state.today };
      return;
    case 'CharacterDied':
    case 'CharacterRevived':
      characterOf(state.party, event.who).dead = event.type === 'CharacterDied';
      return;
    case 'RationsChanged':
      state.rations = event.to;
      return;
    case 'AnimalsChanged':
      state.animals = event.animals;
      return;
    case 'TraitSwitched': {
      const { name, on, day } = event;
      const character = characterOf(state.party, event.who);
      const others = (character.switchedOff ?? []).filter(
        (off) => nameKey(off.name) !== nameKey(name),
      );
      character.switchedOff = on ? others : [...others, copyOf({ name, day })];
      return;
    }
    case 'FollowersSet':
    case 'WaterCapacitySet':
    case 'SupplySaved':
    case 'SupplyRemoved':
    case 'PoolChanged':
    case 'WentShort':
    case 'SupplyRanOut':
    case 'HeatCalled':
      return evolveStores(state, event);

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
    case 'TraitWorked':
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
