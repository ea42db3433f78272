import { capitalised, counted, listed, signed, stopped } from '../../base/phrases';
import { runsOf } from '../../base/runs';
import type { CoreEvent } from '../../engine/state/core-events';
import type { State } from '../../engine/state/state';
import { dateText } from '../../model/calendar/reckoning';
import type { Change } from '../../model/dice/change';
import { OUTCOME_NAMES } from '../../model/dice/outcome';
import { isExploreEvent, isGridEvent } from '../../model/hex/messages';
import type { Names } from '../../model/party/character';
import { SKILLS } from '../../model/party/sheet';
import { isPrepEvent } from '../../model/prep/messages';
import { isRulebookEvent } from '../../model/rulebook/messages';
import { CLIMATE_NAMES, WEATHER_NAMES } from '../../model/weather/weather';
import { plainText } from '../../model/world/mentions';
import { isWorldEvent } from '../../model/world/messages';
import type { Entry } from '../entry';
import { ALL_RULES, CHECKS, ruleSet } from '../registry';
import type { Event } from '../vocabulary';
import { exploreWords, gridWords } from './hex-words';
import { worldWords } from './world-words';
import { drawWords, prepWords } from './prep-words';
import { rollSentence, rollTitle } from './roll-words';
import { rulebookWords } from './rulebook-words';
import { seatWords } from './seat-words';
import { spentWords, storeWords, traitSwitchedWords, traitWorkedWords } from './store-words';
import { causeWords, isToll, tollSentence, tollWords, type Toll } from './toll-words';

/** What words need of a campaign: who is called what, and how dates are named. */
export type Naming = Pick<State, 'party' | 'pages' | 'reckoning'>;

const PRESENCES = {
  present: 'is with the party again',
  'sitting-out': 'sits out',
  left: 'leaves the party',
};
const ENDINGS = {
  arrived: 'The party arrives',
  explored: 'The exploration ends',
  abandoned: 'The journey is abandoned',
  perished: 'Nobody is left alive',
};
const CORRECTIONS = {
  fight: 'After the fight',
  restock: 'The party restocks',
  contest: 'A correction for a contested roll',
  ruling: 'A correction',
};
const OVERRULINGS = {
  fed: 'The DM rules that everybody is fed',
  animals: 'The DM rules that the animals hold',
};
const VERDICTS = {
  upheld: 'the roll is upheld',
  replayed: 'play is replayed from there',
  kept: 'the story is kept, with a correction',
};

const ownerOf = new Map(
  ALL_RULES.flatMap((rules) =>
    rules.schemas.events.map(({ shape }) => [shape.type.value as string, rules]),
  ),
);

export function namesOf({ party }: Pick<State, 'party'>): Names {
  return (id) => party.find((each) => each.id === id)?.name ?? 'Somebody';
}

/** An entry in plain words for the DM, a sentence or two for each event worth telling. */
export function entryWords(
  { events, day }: { events: Entry['events']; day?: number },
  naming: Naming,
): string[] {
  const name = namesOf(naming);
  // A roll whose effect names the encounter leaves only its cause to tell.
  let announced = false;
  const told = runsOf(events, (a, b) => isToll(a) && isToll(b)).flatMap((run) => {
    const [event] = run as [Event];
    if (isToll(event)) return tollWords(run as Toll[], name);
    if (event.type === 'Rolled') {
      const { check, outcome } = event.roll;
      announced = CHECKS.get(check)?.tellsEncounter?.some((each) => each === outcome) ?? false;
    }
    if (event.type === 'EncounterBegan' && announced) return `${capitalised(event.cause)}.`;
    return eventWords(event, naming, day) ?? [];
  });
  return told.length > 0
    ? told
    : events.flatMap(({ type }) => ownerOf.get(type)?.quiet?.[type] ?? []);
}

/** `today` is the day of its entry, if a note for another date should name that date. */
export function eventWords(event: Event, naming: Naming, today?: number): string | null {
  const name = namesOf(naming);
  const rules = ownerOf.get(event.type);
  return rules ? rules.words(event, name) : coreWords(event as CoreEvent, name, naming, today);
}

export function changeWords(change: Change): string {
  const why = 'reason' in change && change.reason ? ` (${change.reason})` : '';
  switch (change.kind) {
    case 'bonus':
      return `${change.name} ${signed(change.amount)}`;
    case 'die':
      return `${change.name} ${change.subtract ? '−' : '+'}d${change.sides}${change.face ? `, showing ${change.face}` : ''}`;
    case 'advantage':
    case 'disadvantage':
      return `${change.kind} (${change.name})`;
    case 'foretold':
      return `a foretold ${change.face} (${change.name})`;
    case 'skill':
      return `with ${SKILLS[change.skill].name}`;
    case 'inspiration':
      return change.spend ? 'inspiration spent' : 'inspiration kept';
    case 'dc':
      return `DC ${change.dc}${why}`;
    case 'outcome':
      return `ruled: ${OUTCOME_NAMES[change.outcome].toLowerCase()}${why}`;
    case 'hidden':
      return 'hidden from the players';
  }
}

function roleName(id: string): string {
  return ALL_RULES.flatMap(({ roles }) => roles).find((role) => role.id === id)?.name ?? id;
}

const because = (said: string, reason?: string): string =>
  stopped(reason ? `${said}: ${reason}` : said);

function coreWords(event: CoreEvent, name: Names, naming: Naming, today?: number): string | null {
  const { reckoning } = naming;
  if (isRulebookEvent(event)) return rulebookWords(event, name);
  if (isWorldEvent(event)) return worldWords(event, reckoning);
  if (isPrepEvent(event)) return prepWords(event, naming);
  if (isGridEvent(event)) return gridWords(event);
  if (isExploreEvent(event)) return exploreWords(event);
  switch (event.type) {
    case 'CharacterJoined':
      return `${event.character.name} joins the party.`;
    case 'CharacterRevised':
      return event.levels > 0
        ? `${event.sheet.name} reaches level ${event.sheet.level}.`
        : `${event.sheet.name}’s sheet is updated.`;
    case 'PresenceChanged':
      return `${name(event.who)} ${PRESENCES[event.presence]}.`;
    case 'CharacterRemoved':
      return `${name(event.who)} is removed from the party.`;
    case 'DiceChosen':
      return [
        event.real.length > 0 && `Real dice for ${listed(event.real.map(name))}.`,
        event.app.length > 0 && `The app rolls for ${listed(event.app.map(name))}.`,
      ]
        .filter(Boolean)
        .join(' ');
    case 'PartyOrdered':
      return `Party order: ${listed(event.order.map(name))}.`;
    case 'ExhaustionChanged':
    case 'CharacterDied':
      return tollSentence([event], name);
    case 'HpChanged':
      if (event.cause === 'exhaustion' && event.by < 0)
        return `Exhaustion halves ${name(event.who)}’s hit point maximum, leaving ${event.to}.`;
      return `${name(event.who)} ${event.by > 0 ? 'regains' : 'loses'} ${counted(Math.abs(event.by), 'hit point')}, now ${event.to}.`;
    case 'HitDiceChanged':
      return `${name(event.who)} ${event.by > 0 ? 'regains' : 'spends'} ${counted(Math.abs(event.by), 'Hit Die', 'Hit Dice')}, now ${event.to}.`;
    case 'CharacterRevived':
      return `${name(event.who)} returns to life.`;
    case 'RationsChanged':
      return `Rations ${signed(event.by)}${causeWords(event)}, now ${event.to}.`;
    case 'AnimalsChanged':
      return event.animals ? 'The party has animals.' : 'The party has no animals.';
    case 'TraitSwitched':
      return traitSwitchedWords(event, name);
    case 'TraitWorked':
      return traitWorkedWords(event, name);
    case 'FollowersSet':
    case 'WaterCapacitySet':
    case 'SupplySaved':
    case 'SupplyRemoved':
    case 'PoolChanged':
    case 'WentShort':
    case 'SupplyRanOut':
    case 'HeatCalled':
      return storeWords(event, name);

    case 'CalendarSet':
      return `The calendar is “${event.reckoning.calendar.name}”.`;
    case 'SettingsChanged':
      return `The rule settings are chosen, with ${event.settings.edition} exhaustion${event.settings.water ? ' and water counted' : ''}.`;
    case 'ClimateSet':
      return event.climate
        ? `The weather is rolled for this climate: ${CLIMATE_NAMES[event.climate].toLowerCase()}.`
        : 'The weather is no longer rolled.';
    case 'WeatherSet':
      return event.weather && `Weather: ${WEATHER_NAMES[event.weather].toLowerCase()}.`;
    case 'RouteSaved':
      return `The route “${event.route.name}” is saved.`;
    case 'TableSaved':
      return `The table “${event.table.name}” is saved.`;
    case 'MapSaved':
      return `The map “${event.map.name}” is saved.`;
    case 'RouteRemoved':
      return `The route “${event.name}” is removed.`;
    case 'TableRemoved':
      return `The table “${event.name}” is removed.`;
    case 'MapRemoved':
      return `The map “${event.name}” is removed.`;
    case 'LineupSet':
      return `Roles are agreed on for ${event.next ? 'the next journey' : 'the road ahead'}.`;
    case 'PlaceMapped':
      return event.lore ? `${event.name} is mapped. ${event.lore}` : `${event.name} is mapped.`;
    case 'DaysPassed': {
      const passed = event.rested
        ? `${counted(event.days, 'night')} of rest somewhere safe`
        : `${counted(event.days, 'day')} gone by`;
      return `${passed}, until ${dateText(reckoning, event.until)}.`;
    }

    case 'SessionStarted':
      return because(`Game session ${event.number} begins`, event.title);
    case 'SessionEnded':
      return `Game session ${event.number} ends.`;
    case 'SessionTitled':
      return `Game session ${event.number} ${event.title ? `is titled “${event.title}”` : 'loses its title'}.`;
    case 'NoteWritten': {
      const date =
        event.day === (today ?? event.day) ? '' : ` for ${dateText(reckoning, event.day)}`;
      const note = event.by ? 'Diary line' : event.secret ? 'Private note' : 'Note';
      return `${note}${date}${event.adrift ? ', from play that was replayed away' : ''}: ${plainText(event, naming)}`;
    }
    case 'NoteRevised':
      return `A note is rewritten: ${plainText(event, naming)}`;
    case 'NoteStruck':
      return 'A note is struck out.';
    case 'Corrected':
      return because(CORRECTIONS[event.why], event.reason);
    case 'Overruled':
      return because(OVERRULINGS[event.what], event.reason);
    case 'ContestSettled': {
      const roll = `“${rollTitle(event.roll)}” on ${dateText(reckoning, event.rolledOn)}`;
      return `${roll} is contested${event.claim ? ` (${event.claim})` : ''}, and ${VERDICTS[event.verdict]}.`;
    }
    case 'RoleClaimed':
    case 'RollChallenged':
    case 'ChallengeDismissed':
      return seatWords(event, name);

    case 'JourneyStarted':
      return `${event.exploring ? 'An exploration' : 'A journey'} begins: ${event.name} (${ruleSet(event.rules).title.toLowerCase()}).`;
    case 'LegsChanged':
      return `The route is now ${listed(event.legs.map((leg) => leg.name))}.`;
    case 'RoleDcSet':
      return event.dc === null
        ? `The ${roleName(event.role)}’s DC is the usual one again.`
        : `The ${roleName(event.role)}’s DC is now ${event.dc}.`;
    case 'JourneyHalted':
      return because('The journey is halted', event.reason);
    case 'JourneyResumed':
      return 'The journey goes on.';
    case 'JourneyEnded':
      return `${because(ENDINGS[event.how], event.reason)}${event.spent ? ` Spent: ${spentWords(event.spent)}.` : ''}`;
    case 'GuideNamed':
      return `${name(event.who)} takes over as Guide.`;
    case 'RollChanged':
      return `Before the roll: ${event.changes.map(changeWords).join('; ') || 'no changes'}.`;
    case 'Rolled':
      return rollSentence(event.roll, name);
    case 'Rerolled':
      return `A reroll: ${listed(event.thrown.dice.map(({ face }) => String(face)))}.`;
    case 'EncounterBegan':
      return because(
        'An encounter',
        event.typed ? plainText(event.typed.told, naming) : event.cause,
      );
    case 'Surprised':
      return `Surprised: ${listed(event.who.map(name))}.`;
    case 'EncounterDrawn':
      return because(`${event.picked ? 'Picked' : 'Rolled'} from ${event.table}`, drawWords(event));
    case 'EncounterEnded':
      return event.wavedOff
        ? because('The encounter is waved off', event.reason)
        : 'The encounter is over.';
    case 'FortitudeDcChanged':
    case 'LineupUsed':
    case 'RollsExcused':
    case 'SleepMissed':
    case 'DayBegan':
    case 'DayEnded':
    case 'StepReached':
      return null;
  }
}
