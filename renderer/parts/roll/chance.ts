/** A chance in whole per cent, which never rounds a possibility into a certainty. */
export function chanceText(chance: number): string {
  const dust = 1e-12;
  if (chance > dust && chance < 0.01) return '<1%';
  if (chance < 1 - dust && chance > 0.99) return '>99%';
  return `${Math.round(chance * 100)}%`;
}
