import type { Entry } from '../../../campaign/entry';
import { ruleSet } from '../../../campaign/registry';
import type { Event } from '../../../campaign/vocabulary';
import type { Audience } from '../../../engine/diary/diary';
import type { Check } from '../../../model/dice/outcome';
import type { Roll } from '../../../model/dice/roll';
import { hexName } from '../../../model/hex/hex';
import type { Cause } from '../../../model/party/events';
import { totalMiles, type Leg } from '../../../model/route/leg';
import { stopsOf } from '../../../model/route/stops';
import { pageById } from '../../../model/world/directory';
import { rollForPlayers } from './facts';
import { withoutHidden } from './hidden';
import type { World } from './world';

export interface NotableRoll extends Pick<Roll, 'check' | 'wording' | 'total'> {
  who: string;
  natural: number | null;
}

/** A journey taken whole, for its opening and its close. */
export interface Account {
  /** The place that it set out from, if it has one, and its first leg. */
  origin?: string;
  firstLeg: string;
  /** Set where it has no route. Its first leg is then the hex that the party believed itself in. */
  exploring?: true;
  /** The way ahead is secret, so the players have this only once they are there. */
  end?: string;
  rations: number;
  hitPoints: number;
  exhaustion: number;
  dead: string[];
  best?: NotableRoll;
  worst?: NotableRoll;
}

const EATEN: readonly Cause[] = ['meal', 'ruined-meal', 'followers'];
const NO_WOUND: readonly Cause[] = ['sheet', 'exhaustion'];

/** Of two equal totals, the first stands. */
function weigh(account: Account, rolled: Roll): void {
  const { who, sides, keep, check, wording, total, called, kept } = rolled;
  if (!who || sides !== 20 || keep === 'sum') return;
  const roll = { who, check, wording, total, natural: called ? null : kept };
  if (total > (account.best?.total ?? -Infinity)) account.best = roll;
  if (total < (account.worst?.total ?? Infinity)) account.worst = roll;
}

function count(account: Account, event: Event): void {
  if (event.type === 'RationsChanged' && EATEN.includes(event.cause)) account.rations -= event.by;
  else if (event.type === 'HpChanged' && !NO_WOUND.includes(event.cause))
    account.hitPoints += Math.max(0, -event.by);
  else if (event.type === 'ExhaustionChanged') account.exhaustion += Math.max(0, event.by);
  else if (event.type === 'CharacterDied') account.dead.push(event.who);
  else if (event.type === 'CharacterRevived')
    account.dead = account.dead.filter((id) => id !== event.who);
}

/** The place at the route's very end, or else its last leg. */
function endOf(legs: readonly Leg[], world: World): string | undefined {
  const stop = stopsOf(legs).findLast(({ mile }) => mile === totalMiles(legs));
  return (pageById(world, stop?.page) ?? legs.at(-1))?.name;
}

/** Each played journey that begins in `entries`. `origins` has the page where the party was staying. */
export function accountsOf(
  entries: readonly Entry[],
  audience: Audience,
  world: World,
  origins: ReadonlyMap<number, number | undefined>,
): Record<number, Account> {
  const accounts: Record<number, Account> = {};
  let open: { account: Account; legs: readonly Leg[]; checks: readonly Check[] } | undefined;
  const known = audience === 'dm' ? entries : withoutHidden(entries, { rewrites: world.rewrites });
  for (const { events } of known) {
    for (const event of events) {
      if (event.type === 'JourneyStarted') {
        const { number, legs, rules } = event;
        const firstLeg = event.exploring
          ? hexName(event.exploring.believed)
          : (legs[0]?.name ?? '');
        const origin = pageById(world, origins.get(number))?.name;
        const account = { origin, firstLeg, rations: 0, hitPoints: 0, exhaustion: 0, dead: [] };
        if (event.exploring) Object.assign(account, { exploring: true });
        open = { account, legs, checks: ruleSet(rules).diary.openChecks };
        accounts[number] = account;
      }
      if (!open) continue;
      const { account, checks } = open;
      count(account, event);
      if (event.type === 'LegsChanged') open.legs = event.legs;
      if (event.type === 'PlaceReached' && event.stop?.mile === 0)
        account.origin = pageById(world, event.page)?.name ?? event.name;
      if (event.type === 'Rolled') {
        const roll = audience === 'dm' ? event.roll : rollForPlayers(event.roll, checks);
        if (roll) weigh(account, roll);
      }
      const ended = event.type === 'JourneyEnded';
      const routed = event.type === 'JourneyStarted' || event.type === 'LegsChanged';
      if (audience === 'dm' ? routed : ended && event.how === 'arrived')
        account.end = endOf(open.legs, world);
      if (ended) open = undefined;
    }
  }
  return accounts;
}
