import { z } from 'zod';
import { LIMITS } from '../base/limits';
import type { CommandInput } from '../campaign/vocabulary';
import { PLAIN_COLOUR } from '../model/hex/brushes';
import { landSchema } from '../model/hex/grid';
import { fromAxial, toAxial, type Axial, type Hex } from '../model/hex/hex';

export const scenarioGridSchema = z.object({
  miles: z.number('A grid needs the `miles` of a hex.'),
  default: landSchema.default({}),
  hexes: z.record(z.string().regex(/^-?\d+,-?\d+$/), landSchema).default({}),
});

// A scenario's [0, 0] is the middle of the largest grid that there can be.
const FRAME = {
  flat: false,
  shifted: 'odd',
  first: 0,
  columns: LIMITS.gridSide,
  rows: LIMITS.gridSide,
} as const;
const START: Hex = [LIMITS.gridSide / 2, LIMITS.gridSide / 2];
const [Q, R] = toAxial(FRAME, START);

export function scenarioHex(hex: Hex): Axial {
  const [q, r] = toAxial(FRAME, hex);
  return [q - Q, r - R];
}

export function exploreCommands(
  { miles, default: land, hexes }: z.infer<typeof scenarioGridSchema>,
  journey: { name: string; rules: string },
): CommandInput[] {
  const entries = Object.entries(hexes).map(([at, keyed]) => {
    const [q, r] = at.split(',').map(Number) as Axial;
    return { hex: fromAxial(FRAME, [q + Q, r + R]), keyed };
  });
  const brushes = [{ dc: 10, ...land, name: 'Default', colour: PLAIN_COLOUR }];
  return [
    { type: 'SaveGrid', frame: { ...FRAME, name: journey.name, miles }, brushes },
    { type: 'KeyHexes', grid: 1, entries },
    { type: 'StartExploration', ...journey, grid: 1, hex: START },
  ];
}
