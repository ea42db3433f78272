import type { z } from 'zod';
import type { Trek } from './grid';
import { sameHex, type Hex } from './hex';
import type { pauseSchema } from './messages';

/** A journey with no route. It is replaced and never edited. */
export interface Exploration extends Trek {
  grid: number;
  /** The miles that the party has come toward the next hex. During a pause it may be more than a hex. */
  into: number;
  heading: number;
  goal?: Hex;
  /** The next hex that it enters truly lies this many headings round from its own. */
  veer?: 1 | -1;
  /** Today's hexes, which are the journey's legs, and the one of them that the party is in. */
  today: Hex[];
  leg: number;
  /** Why the party has stopped in mid-move. `places` are those that it has yet to come upon. */
  pause?: z.infer<typeof pauseSchema> & { searched?: true };
  /** How often it has paused in each hex, by number. */
  pauses: Record<string, number>;
  /** Set once it has chosen to go no further today. */
  resting?: true;
}

export function trueHex({ trail }: Trek): Hex {
  return trail.at(-1) as Hex;
}

export function believedHex({ reckoned }: Trek): Hex {
  return reckoned.at(-1) as Hex;
}

export function isLost(trek: Trek): boolean {
  return !sameHex(trueHex(trek), believedHex(trek));
}

/** Whether any of its trail is not where the party thinks. */
export function hasStrayed({ trail, reckoned }: Trek): boolean {
  return trail.some((hex, step) => !sameHex(hex, reckoned[step]));
}
