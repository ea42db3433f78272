import { LIMITS } from '../../../base/limits';
import type { Entry } from '../../../campaign/entry';
import { evolve } from '../../../campaign/evolve';
import { trailOf } from '../../../campaign/queries/trail';
import { ruleSet } from '../../../campaign/registry';
import type { Event } from '../../../campaign/vocabulary';
import { rollTitle } from '../../../campaign/words/roll-words';
import type { DayTally } from '../../../engine/rule-set/rule-set';
import type { Journey, State, JourneyState } from '../../../engine/state/state';
import { amountIn } from '../../../engine/stores/pools';
import { countsWater } from '../../../engine/stores/water';
import { hexName } from '../../../model/hex/hex';
import { tidyMiles } from '../../../model/route/leg';
import { dayIn, type PagedIndex } from './paged-index';
import type { Day, Levels, Road } from './rows';
import { markTold, markWritten } from './written';

const VERDICTS = { upheld: 'upheld', replayed: 'replayed', kept: 'the story kept' };

/** Applies an entry to `state`, and writes what it means for the timeline into `index`. */
export async function foldEntry(index: PagedIndex, state: State, entry: Entry): Promise<void> {
  const { totals } = index.manifest;
  const before = { miles: totals.miles, encounters: totals.encounters };
  let today = await played(index, state, entry);
  for (const event of entry.events) {
    if ('date' in event || 'until' in event) today.levels = levelsOf(state);
    const trail =
      event.type === 'JourneyEnded' && trailOf(state as JourneyState, event.how === 'arrived');
    if (trail) await index.edit('trails', trail.journey, trail);
    if (event.type === 'JourneyEnded' && state.journey) {
      const { number: journey, name } = state.journey;
      (today.endings ??= []).push({ journey, name, how: event.how });
    }
    await markTold(index, state, event);
    evolve(state, event);
    if (state.today !== today.date) today = await played(index, state, entry);
    markToday(index, today, state, event);
    await markElsewhere(index, state, entry, event);
  }
  today.levels = levelsOf(state);
  index.manifest.tip = entry.n;

  // What is entered between two game sessions goes with the earlier, as in the journal.
  if (state.session.number === 0) return;
  const session = await index.edit('sessions', state.session.number);
  // An index of the latest days begins part-way through one.
  if (!session) return;
  session.to = state.today;
  session.entries.last = entry.n;
  session.miles = tidyMiles(session.miles + totals.miles - before.miles);
  session.encounters += totals.encounters - before.encounters;
}

async function played(index: PagedIndex, { today }: State, { n }: Entry): Promise<Day> {
  const day = await dayIn(index, today);
  day.entries = { first: day.entries?.first ?? n, last: n };
  return day;
}

function levelsOf(state: State): Levels {
  const { party, rations, session } = state;
  const exhaustion: Levels['exhaustion'] = {};
  for (const each of party) {
    if (!each.dead && each.presence !== 'left') exhaustion[each.id] = each.exhaustion;
  }
  const water = countsWater(state) && { water: amountIn(state, 'water') };
  return { rations, ...water, exhaustion, session: session.number };
}

function markToday(index: PagedIndex, day: Day, { journey }: State, event: Event): void {
  const { totals } = index.manifest;
  switch (event.type) {
    case 'JourneyStarted':
      totals.journey = { miles: 0, leg: 0 };
      return void roadOf(index, day, journey as Journey);
    case 'DayBegan':
    case 'JourneyResumed':
      return void roadOf(index, day, journey as Journey);
    case 'DayEnded':
      return void totals.days++;
    case 'EncounterEnded':
      if (event.wavedOff) return;
      day.encounters = (day.encounters ?? 0) + 1;
      return void totals.encounters++;
    case 'HexEntered':
      return addTally(index, day, journey as Journey, { leg: journey?.exploring?.leg });
    case 'HexMapped':
      return void (day.mapped ??= []).push(hexName(event.hex));
    case 'MilesForgone':
      return addTally(index, day, journey as Journey, { miles: -event.miles });
    case 'PlaceMapped':
      return void (day.mapped ??= []).push(event.name);
    case 'WentShort': {
      const { pool, who, followers } = event;
      return void (day.short ??= []).push({ pool, who, followers });
    }
    case 'SupplyRanOut':
      return void (day.short ??= []).push({ out: event.name });
    case 'CharacterDied':
      return void (day.deaths ??= []).push(event.who);
    default: {
      const tally = journey && ruleSet(journey.rules).tally(event, journey, totals.journey.miles);
      if (tally) addTally(index, day, journey, tally);
    }
  }
}

function roadOf(index: PagedIndex, day: Day, { number, name, legs, exploring }: Journey): Road {
  if (day.road?.journey === number) return day.road;
  const on = legs[exploring?.leg ?? index.manifest.totals.journey.leg]?.name ?? name;
  return (day.road = { journey: number, name, legs: [on], moved: false });
}

function addTally(
  index: PagedIndex,
  day: Day,
  journey: Journey,
  { miles, leg, rest, lost }: DayTally,
): void {
  const { totals } = index.manifest;
  const road = roadOf(index, day, journey);
  if (leg !== undefined) {
    const name = journey.legs[leg]?.name ?? journey.name;
    if (!road.moved) road.legs = [name];
    else if (road.legs.at(-1) !== name) road.legs.push(name);
    road.moved = true;
    totals.journey.leg = leg;
  }
  if (miles) {
    for (const sum of [day, totals, totals.journey])
      sum.miles = tidyMiles((sum.miles ?? 0) + miles);
  }
  if (rest && day.rest !== 'day') day.rest = rest;
  if (lost) (day.lost ??= []).push(lost);
}

/** The events that reach beyond today's row. */
async function markElsewhere(
  index: PagedIndex,
  state: State,
  entry: Entry,
  event: Event,
): Promise<void> {
  switch (event.type) {
    case 'DaysPassed': {
      if (entry.command.type === 'RecordJourney') return;
      const from = event.until - event.days;
      if (!event.rested) index.manifest.totals.downtime += event.days;
      // No screen lets more days pass at once. A file might, and each marked day takes a row.
      for (let date = from; date < Math.min(event.until, from + LIMITS.journeyDays); date++) {
        const day = await dayIn(index, date);
        if (event.rested) day.rest = day.road ? (day.rest ?? 'night') : 'day';
        else if (!day.road?.moved) day.downtime = true;
      }
      return;
    }
    case 'ContestSettled': {
      const day = await dayIn(index, event.rolledOn);
      (day.contests ??= []).push(`${rollTitle(event.roll)}: ${VERDICTS[event.verdict]}`);
      return void index.manifest.totals.contests++;
    }
    default:
      return markWritten(index, state, entry, event);
  }
}
