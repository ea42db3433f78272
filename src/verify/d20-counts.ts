import type { Entry } from '../campaign/entry';

export const D20 = 20;
export const FAIR_MEAN = (D20 + 1) / 2;
const FAIR_DEVIATION = Math.sqrt((D20 ** 2 - 1) / 12);

/** A fair die passes each of these once in a hundred: a two-sided z, and χ² on 19 degrees. */
const RARE_Z = 2.576;
const RARE_CHI_SQUARED = 36.19;
const ENOUGH_FOR_MEAN = 20;
/** χ² wants five of each face to be expected. */
const ENOUGH_FOR_SHAPE = 5 * D20;

/** One character's d20s, dropped dice included. */
export interface D20Counts {
  who: string;
  name: string;
  /** How often each face came up, from 1 to 20. */
  faces: number[];
  count: number;
  /** How many of them were real dice. */
  real: number;
}

export interface D20Counter {
  add(entry: Entry): void;
  spreads(): D20Counts[];
}

/** Counts each die once, however often an undo or a replay has used it again. */
export function countD20s(): D20Counter {
  const spreads = new Map<string, D20Counts>();
  const seen = new Set<string>();

  function spreadOf(who: string): D20Counts {
    const known = spreads.get(who);
    if (known) return known;
    const blank = { who, name: 'Somebody', faces: Array(D20).fill(0), count: 0, real: 0 };
    spreads.set(who, blank);
    return blank;
  }

  return {
    add({ events }) {
      for (const event of events) {
        if (event.type === 'CharacterJoined') {
          spreadOf(event.character.id).name = event.character.name;
        }
        if (event.type === 'CharacterRevised') spreadOf(event.who).name = event.sheet.name;
        if (event.type !== 'Rolled') continue;
        const { who, sides, key, attempt, faces, real } = event.roll;
        if (who === null || sides !== D20) continue;
        const spread = spreadOf(who);
        faces.forEach((face, index) => {
          const die = [who, key, index, index < real ? `real ${face}` : attempt].join(' ');
          if (seen.has(die)) return;
          seen.add(die);
          spread.faces[face - 1] = (spread.faces[face - 1] ?? 0) + 1;
          spread.count++;
          if (index < real) spread.real++;
        });
      }
    },
    spreads: () => [...spreads.values()].filter(({ count }) => count > 0),
  };
}

export function meanOf({ faces, count }: Pick<D20Counts, 'faces' | 'count'>): number {
  return faces.reduce((sum, times, index) => sum + times * (index + 1), 0) / count;
}

export const LUCK = {
  few: 'too few to judge',
  fair: 'as a fair die might roll',
  high: 'luckier than a fair die is, but for 1 time in 200',
  low: 'unluckier than a fair die is, but for 1 time in 200',
  uneven: 'more uneven than a fair die is, but for 1 time in 100',
};

export function luckOf(spread: Pick<D20Counts, 'faces' | 'count'>): keyof typeof LUCK {
  const { faces, count } = spread;
  if (count < ENOUGH_FOR_MEAN) return 'few';
  const z = ((meanOf(spread) - FAIR_MEAN) * Math.sqrt(count)) / FAIR_DEVIATION;
  if (Math.abs(z) > RARE_Z) return z > 0 ? 'high' : 'low';
  const expected = count / D20;
  const chiSquared = faces.reduce((sum, times) => sum + (times - expected) ** 2 / expected, 0);
  return count >= ENOUGH_FOR_SHAPE && chiSquared > RARE_CHI_SQUARED ? 'uneven' : 'fair';
}
