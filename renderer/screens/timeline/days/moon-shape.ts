/** The dark part of a moon of radius `r` about `x`, `y`, as a path. It waxes from the right. */
export function shadowPath(turn: number, x: number, y: number, r: number): string {
  const bulge = Math.cos(2 * Math.PI * turn);
  const waxing = turn < 0.5;
  const rim = `M${x} ${y - r}A${r} ${r} 0 0 ${waxing ? 0 : 1} ${x} ${y + r}`;
  const edge = `A${(Math.abs(bulge) * r).toFixed(2)} ${r} 0 0 ${waxing === bulge > 0 ? 0 : 1} ${x} ${y - r}`;
  return `${rim}${edge}z`;
}

export function discPath(x: number, y: number, r: number): string {
  return shadowPath(0, x, y, r);
}
