import { believedHex, hasStrayed, trueHex, type Exploration } from '../../model/hex/exploration';
import { isPassable, type HexGrid, legOfHex } from '../../model/hex/grid';
import { compassOf, hexNumber, neighbour, sameHex, type Hex } from '../../model/hex/hex';
import { headingFor } from '../../model/hex/ways';
import { legIndexAt } from '../../model/route/along';
import { tidyMiles, type Leg } from '../../model/route/leg';
import { cueKey } from '../prep/cues';
import type { Play } from '../state/play';
import type { Journey, State } from '../state/state';
import { holdsSomething, placesIn } from './contents';
import { requireGrid } from './grids';

/** The exploration under way and its grid, as they stand just now. */
export function exploringNow(state: State): Exploration & { on: HexGrid } {
  const exploring = state.journey?.exploring;
  if (!exploring) throw new Error('No exploration is under way.');
  return { ...exploring, on: requireGrid(state, exploring.grid) };
}

/** Which of the journey's legs the party is on: by the miles `walked`, or the hex that it is really in. */
export function legNow({ legs, exploring }: Journey, walked: number): number {
  return exploring ? exploring.leg : legIndexAt(legs, walked);
}

/** The hex that the party takes itself to be in. A journal that named another country than the players’ map shows would tell them that they are lost. */
export function believedLeg(state: State): Leg {
  const now = exploringNow(state);
  return legOfHex(now.on, believedHex(now));
}

/** A party that makes for a far hex steers by where it believes itself to be. */
export function headingOf(grid: HexGrid, exploring: Exploration): number {
  const [{ goal, heading }, from] = [exploring, believedHex(exploring)];
  return goal && !sameHex(goal, from) ? headingFor(grid, from, goal) : heading;
}

export function findBearings(play: Play): void {
  const exploring = play.state.journey?.exploring;
  if (exploring && (exploring.veer || hasStrayed(exploring)))
    play.emit({ type: 'BearingsFound', hex: trueHex(exploring), believed: believedHex(exploring) });
}

/** Adds miles to the count, or takes them off it, and enters each hex that they reach. */
export function coverMiles(play: Play, miles: number): void {
  const { into } = exploringNow(play.state);
  play.emit({ type: 'CountChanged', into: Math.max(0, tidyMiles(into + miles)) });
  if (miles > 0) enterHexes(play);
}

/** Stops at a pause, with the rest of the miles still on the count. */
export function enterHexes(play: Play): void {
  for (;;) {
    const now = exploringNow(play.state);
    const { on: grid, into, veer = 0, goal } = now;
    if (now.pause) return;
    if (sameHex(goal, believedHex(now))) return pause(play, 'goal');
    if (into < grid.miles) return;
    const heading = headingOf(grid, now);
    const hex = neighbour(grid, trueHex(now), heading + veer);
    if (!isPassable(grid, hex)) return pause(play, 'barred', hex);
    const believed = neighbour(grid, believedHex(now), heading);
    const way = compassOf(grid, heading);
    play.emit({
      type: 'HexEntered',
      hex,
      believed,
      heading,
      way,
      into: tidyMiles(into - grid.miles),
    });
    lookAround(play);
  }
}

/** In a hex that the party has just come into. */
export function lookAround(play: Play): void {
  const now = exploringNow(play.state);
  const hex = trueHex(now);
  const why = sameHex(now.goal, believedHex(now)) ? 'goal' : 'keyed';
  if (why === 'keyed' && !holdsSomething(play.state, now.on, hex)) return;
  const places = placesIn(play.state, now.on, hex).map(({ id }) => id);
  play.emit({ type: 'PartyPaused', key: pauseKey(now), why, places });
}

function pause(play: Play, why: 'goal' | 'barred', barrier?: Hex): void {
  play.emit({
    type: 'PartyPaused',
    key: pauseKey(exploringNow(play.state)),
    why,
    places: [],
    barrier,
  });
}

function pauseKey(exploring: Exploration): string {
  const hex = trueHex(exploring);
  return cueKey('hex', exploring.journey, ...hex, (exploring.pauses[hexNumber(hex)] ?? 0) + 1);
}
