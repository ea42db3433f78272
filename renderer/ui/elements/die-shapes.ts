/** A die seen from above, in a 40 by 40 box: its edge, its top face, and the ridges between. */
interface DieShape {
  edge: string;
  top: string;
  ridges: string;
  /** Where the middle of the number sits. */
  y: number;
}

const D20: DieShape = {
  edge: 'M20 1 37 10.5v19L20 39 3 29.5v-19z',
  top: 'M20 5.5 34.5 29h-29z',
  ridges: 'M20 1v4.5L3 10.5 5.5 29 20 39l14.5-10L37 10.5l-17-5',
  y: 21.5,
};

const SHAPES: Record<number, DieShape> = {
  4: {
    edge: 'M20 2 39 36H1z',
    top: 'M20 8 34 33H6z',
    ridges: 'M20 2v6M39 36l-5-3M1 36l5-3',
    y: 24.5,
  },
  6: {
    edge: 'M8 4h24q4 0 4 4v24q0 4-4 4H8q-4 0-4-4V8q0-4 4-4z',
    top: 'M8 8h24v24H8z',
    ridges: 'm5 5 3 3m27-3-3 3m3 27-3-3M5 35l3-3',
    y: 20,
  },
  8: { edge: 'M20 1 38 21 20 39 2 21z', top: 'M20 1 32 27H8z', ridges: 'M8 27h24', y: 19 },
  10: {
    edge: 'M20 1 38 17v8L20 39 2 25v-8z',
    top: 'M20 1 32 26l-12 7-12-7z',
    ridges: 'm2 25 6 1m30-1-6 1m-12 7v6',
    y: 21,
  },
  12: {
    edge: 'm20 1 11 4 7 9v12l-7 9-11 4-11-4-7-9V14l7-9z',
    top: 'm20 6 13 10-5 15H12L7 16z',
    ridges: 'M20 1v5m18 8-5 2m-2 19-3-4M9 35l3-4M2 14l5 2',
    y: 20,
  },
  20: D20,
};

const TOKEN: DieShape = {
  edge: 'M20 2a18 18 0 1 0 .01 0z',
  top: 'M20 5a15 15 0 1 0 .01 0z',
  ridges: '',
  y: 20,
};

export function dieShape(sides: number): DieShape {
  return SHAPES[sides] ?? TOKEN;
}
