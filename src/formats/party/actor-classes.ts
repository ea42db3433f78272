import type { Actor } from './actor-file';

export interface ClassLevels {
  levels: number;
  hitDie: number;
  hitDiceSpent: number;
  /** What each level gave before Constitution, where the file records it. */
  hitPoints: (number | undefined)[];
}

/** The actor's classes, the one with most levels first. */
export function classesOf({ items }: Actor): ClassLevels[] {
  return items
    .filter(({ type }) => type === 'class')
    .map(({ system }): ClassLevels => {
      const levels = system?.levels ?? 1;
      const hitDie = Number(/\d+$/.exec(system?.hd?.denomination || system?.hitDice || 'd8')?.[0]);
      const taken = system?.advancement.find((step) => step?.type === 'HitPoints')?.value ?? {};
      return {
        levels,
        hitDie,
        hitDiceSpent: system?.hd?.spent ?? system?.hitDiceUsed ?? 0,
        hitPoints: Array.from({ length: Math.min(levels, 20) }, (_, index) => {
          const value = taken[index + 1];
          if (value === 'max') return hitDie;
          return value === 'avg' ? averageOf(hitDie) : Number(value) || undefined;
        }),
      };
    })
    .sort((a, b) => b.levels - a.levels);
}

function averageOf(hitDie: number): number {
  return hitDie / 2 + 1;
}

/** A level that the file does not record counts as the average, or in full for the very first. */
export function hitPointsFrom(classes: readonly ClassLevels[], conModifier: number): number {
  const isRecorded = classes.some(({ hitPoints }) => hitPoints[0] !== undefined);
  return classes
    .flatMap(({ hitDie, hitPoints }) => hitPoints.map((rolled) => ({ hitDie, rolled })))
    .map(
      ({ hitDie, rolled }, index) =>
        rolled ?? (index === 0 && !isRecorded ? hitDie : averageOf(hitDie)),
    )
    .reduce((sum, points) => sum + Math.max(points + conModifier, 1), 0);
}
