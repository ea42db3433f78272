import type { Character } from './character';

export const EDITIONS = ['2014', '2024'] as const;
type Edition = (typeof EDITIONS)[number];

export const DEADLY_EXHAUSTION = 6;

export function exhaustionPenalty(level: number, edition: Edition): number {
  return edition === '2024' ? 2 * level : 0;
}

export function exhaustionHinders(
  level: number,
  edition: Edition,
  roll: 'check' | 'save',
): boolean {
  return edition === '2014' && level >= (roll === 'check' ? 1 : 3);
}

export function hpMaximum(
  { maxHp, exhaustion }: Pick<Character, 'maxHp' | 'exhaustion'>,
  edition: Edition,
): number {
  return edition === '2014' && exhaustion >= 4 ? Math.floor(maxHp / 2) : maxHp;
}

/** Lost speed never changes the party's miles by itself, so the DM is only warned of it. */
export function speedLost(level: number, edition: Edition): string | null {
  if (edition === '2024') return level > 0 ? `speed −${5 * level} ft` : null;
  if (level >= 5) return 'speed 0';
  return level >= 2 ? 'half speed' : null;
}

/** All that a level of exhaustion does, in words. */
export function exhaustionEffects(level: number, edition: Edition): string[] {
  if (level >= DEADLY_EXHAUSTION) return ['death'];
  const penalty = exhaustionPenalty(level, edition);
  return [
    penalty > 0 && `−${penalty} on checks and saves`,
    exhaustionHinders(level, edition, 'check') && 'disadvantage on checks',
    speedLost(level, edition),
    exhaustionHinders(level, edition, 'save') && 'disadvantage on attacks and saves',
    hpMaximum({ maxHp: 2, exhaustion: level }, edition) < 2 && 'half maximum hit points',
  ].filter((effect) => typeof effect === 'string');
}
