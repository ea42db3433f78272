import type { OpenRoll } from '../../src/model/dice/roll';
import { isPlayersRoll } from '../../src/projections/players/awaited';

/** The characters whose players have a seat at the open table, and whether they must wait for a verdict. */
export const seated = $state({ ids: [] as string[], contesting: false });

/** Whether "play on" leaves a roll for its player's phone. */
export function waitsForSeat(roll: OpenRoll): boolean {
  return seated.ids.includes(roll.who ?? '') && isPlayersRoll(roll);
}
