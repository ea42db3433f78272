import type { Of } from '../base/message';
import { signed } from '../base/phrases';
import { stateAfter } from '../campaign/action';
import { namesOf, type Naming } from '../campaign/words/entry-words';
import type { CoreCommand } from '../engine/state/core-commands';
import type { State } from '../engine/state/state';
import { amountIn, poolName } from '../engine/stores/pools';
import { tidyAmount } from '../model/party/stores';

export type Correction = Pick<Of<CoreCommand, 'Correct'>, 'party' | 'rations' | 'pools'>;
type Change = Correction['party'][number];

const NUMBERS = ['hp', 'hitDice', 'exhaustion', 'fortitudeDc'] as const;

/** The correction that takes the party from one state to another. */
export function difference(from: State, to: State): Correction {
  const party = from.party.flatMap((was) => {
    const now = to.party.find(({ id }) => id === was.id) ?? was;
    const change: Change = { who: was.id };
    for (const part of NUMBERS) {
      if (now[part] !== was[part]) change[part] = now[part] - was[part];
    }
    // Less exhaustion would by itself revive somebody who is dead either way.
    if (now.dead !== was.dead || (now.dead && change.exhaustion)) change.dead = now.dead;
    return Object.keys(change).length > 1 ? [change] : [];
  });
  const kept = ['water', ...(from.supplies ?? []).map(({ id }) => id)];
  const pools = byPool(kept, (pool) => amountIn(to, pool) - amountIn(from, pool));
  return { party, rations: to.rations - from.rations, ...pools };
}

/** A correction's `pools`, which is left out if none of them changes. */
function byPool(pools: Iterable<string>, by: (pool: string) => number): Pick<Correction, 'pools'> {
  const changed = [...pools]
    .map((pool) => [pool, tidyAmount(by(pool))] as const)
    .filter(([, amount]) => amount);
  return changed.length > 0 ? { pools: Object.fromEntries(changed) } : {};
}

export function isBlank({ party, rations, pools }: Correction): boolean {
  return party.length === 0 && !rations && !pools;
}

/** What a correction would really change, once it is clamped, in words. */
export function effectWords(state: State, { party, rations, pools }: Correction): string[] {
  return differenceWords(
    state,
    stateAfter(state, [{ type: 'Correct', why: 'contest', party, rations, pools }]),
  );
}

export function differenceWords(from: State, to: State): string[] {
  const { party, rations = 0, pools } = difference(from, to);
  const lines = party.map((change) => changeLine(change, from));
  const stores = Object.entries({ rations, ...pools }).filter(([, by]) => by);
  return [...lines, ...stores.map(([pool, by]) => `${poolName(from, pool)} ${signed(by)}.`)];
}

function changeLine({ who, dead, ...numbers }: Change, naming: Naming): string {
  const parts = [
    dead !== undefined && (dead ? 'dead' : 'alive'),
    numbers.exhaustion && `exhaustion ${signed(numbers.exhaustion)}`,
    numbers.hp && `hit points ${signed(numbers.hp)}`,
    numbers.hitDice && `Hit Dice ${signed(numbers.hitDice)}`,
    numbers.fortitudeDc && `Fortitude DC ${signed(numbers.fortitudeDc)}`,
  ];
  return `${namesOf(naming)(who)}: ${parts.filter(Boolean).join(', ')}.`;
}

/** The correction that the DM gave when the claim was worth `was`, now that it is worth `now`. */
export function adjusted(given: Correction, was: Correction, now: Correction): Correction {
  const all = [given, was, now];
  const ids = new Set(all.flatMap(({ party }) => party.map(({ who }) => who)));
  const party = [...ids].flatMap((who) => {
    const [own, from, to] = all.map(({ party }) => party.find((each) => each.who === who));
    const change: Change = { who };
    for (const part of NUMBERS) {
      const amount = adjustedAmount(own?.[part], from?.[part], to?.[part]);
      if (amount) change[part] = amount;
    }
    const dead = from?.dead === to?.dead ? own?.dead : to?.dead;
    if (dead !== undefined) change.dead = dead;
    return Object.keys(change).length > 1 ? [change] : [];
  });
  const pools = byPool(new Set(all.flatMap((each) => Object.keys(each.pools ?? {}))), (pool) =>
    adjustedAmount(given.pools?.[pool], was.pools?.[pool], now.pools?.[pool]),
  );
  return { party, rations: adjustedAmount(given.rations, was.rations, now.rations), ...pools };
}

/** The DM's own edit is kept while there is something to mend, but never turns a gain into a loss. */
function adjustedAmount(given = 0, was = 0, now = 0): number {
  if (was === now) return given;
  if (now === 0) return 0;
  const amount = given + now - was;
  return amount * now > 0 || amount * given > 0 ? amount : 0;
}
