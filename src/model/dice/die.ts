/** Rolls one die and returns its face, from 1 to `sides`. */
export type RollDie = (sides: number) => number;
