import { idsOf, isWithParty, type Character } from '../../model/party/character';
import type { Cause } from '../../model/party/events';
import type { Follower } from '../../model/party/stores';
import { creditTrait, ownTrait, traitsAtWork, type Ground, type HeldTrait } from '../party/traits';
import type { Play } from '../state/play';
import type { JourneyState, State } from '../state/state';
import { amountIn, changePool } from './pools';

/** The two pools that the party lives on. */
export type Staple = 'rations' | 'water';

/** One day's food or drink: what traits provide, and then the pool. */
export interface Serving {
  readonly left: number;
  /** Takes as much of this as is left. */
  take(amount: number, cause: Cause): void;
}

type Source = HeldTrait & { amount: number; credited?: boolean };

function sourcesOf(state: State, pool: Staple, on: Ground): Source[] {
  const sources: Source[] = [];
  for (const owner of state.party) {
    if (!owner.traits) continue;
    for (const trait of traitsAtWork(state, owner, on)) {
      if (trait.kind === 'feeds' && pool === 'rations')
        sources.push({ owner, trait, amount: trait.mouths });
      if (trait.kind === 'waters' && pool === 'water')
        sources.push({ owner, trait, amount: trait.gallons });
    }
  }
  return sources;
}

/** What traits provide in a day. */
export function provided(state: State, pool: Staple, on: Ground): number {
  return sourcesOf(state, pool, on).reduce((sum, { amount }) => sum + amount, 0);
}

export function atHand(state: State, pool: Staple, on: Ground): number {
  return amountIn(state, pool) + provided(state, pool, on);
}

/** Open it once a day. What is provided and not taken goes with it. */
export function openServing(play: Play, pool: Staple, on: Ground): Serving {
  const sources = sourcesOf(play.state, pool, on);
  const serving = {
    left: sources.reduce((sum, { amount }) => sum + amount, amountIn(play.state, pool)),
    take(amount: number, cause: Cause): void {
      let wanted = amount;
      for (const source of sources) {
        const taken = Math.min(wanted, source.amount);
        if (taken > 0 && !source.credited) creditTrait(play, source, on);
        source.credited ||= taken > 0;
        source.amount -= taken;
        wanted -= taken;
      }
      changePool(play, pool, -wanted, cause);
      serving.left = Math.max(0, serving.left - amount);
    },
  };
  return serving;
}

/** Every character who takes a share of food and water: those named `first`, then party order. */
export function eaters(state: State, on: Ground, first?: readonly string[]): Character[] {
  const all = state.party.filter(
    (who) => isWithParty(who) && !ownTrait(state, who, 'needsNoFood', on),
  );
  if (!first) return all;
  const place = ({ id }: Character): number =>
    first.includes(id) ? first.indexOf(id) : first.length;
  return all.sort((a, b) => place(a) - place(b));
}

/** Each in turn takes a whole share or nothing. Returns those who got nothing. */
export function shareOut<T>(
  serving: Serving,
  takers: readonly T[],
  share: (taker: T) => number,
  cause: Cause,
): T[] {
  let used = 0;
  const { left } = serving;
  const short = takers.filter((taker) => {
    if (used + share(taker) > left) return true;
    used += share(taker);
    return false;
  });
  serving.take(used, cause);
  return short;
}

/** The followers eat after the characters, from the same serving. */
export function feedFollowers(play: Play<JourneyState>, serving: Serving): void {
  const { followers } = play.state;
  if (!followers) return;
  const short = shareOut(serving, followers, ({ food }) => food, 'followers');
  reportShortage(play, 'rations', [], short);
}

/** Play stops for the DM on the first day of a shortage, and on every day that a character thirsts. */
export function reportShortage(
  play: Play<JourneyState>,
  pool: Staple,
  characters: readonly Character[],
  followers: readonly Follower[],
): void {
  if (characters.length + followers.length === 0) return;
  const { shortages, day } = play.state.journey;
  play.emit({
    type: 'WentShort',
    pool,
    who: idsOf(characters),
    followers: followers.map(({ name }) => name),
    stops: characters.length > 0 || shortages?.[pool]?.day !== day - 1,
  });
}
