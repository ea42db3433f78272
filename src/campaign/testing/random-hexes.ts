import { COUNTRIES } from '../../model/route/country';

const SIDE = 9;
const anyHex = ({ roll }) => [roll(SIDE), roll(SIDE)];

/** The next command on the way to an exploration, on a grid so small that its edges are met. */
export function randomExploration(lucky, { grids }, rules) {
  const { chance, pick } = lucky;
  if (grids?.length) {
    const hex = grids[0].treks.length > 0 && chance(70) ? undefined : anyHex(lucky);
    return { type: 'StartExploration', name: 'A ramble', rules, grid: grids[0].id, hex };
  }
  const frame = { name: 'The wilds', miles: pick([3, 6, 10, 24]), columns: SIDE, rows: SIDE };
  const lattice = { flat: chance(50), shifted: pick(['odd', 'even']), first: 1 };
  return { type: 'SaveGrid', frame: { ...frame, ...lattice } };
}

/** Something that the DM does on an exploration. It may be refused. */
export function randomHexAside(lucky, { journey, pages, lastPrepared }) {
  const { roll, chance, pick } = lucky;
  const { grid, trail } = journey.exploring;
  const near = () => trail.at(-1).map((part) => Math.min(SIDE, Math.max(1, part + roll(3) - 2)));
  const [column, row] = near();
  const runs = [[row, column, Math.min(SIDE, column + roll(3))]];
  const places = pages.filter(({ kind }) => kind === 'place').map(({ id }) => id);
  const keyed = { note: 'XKEY', country: pick(COUNTRIES), places: places.slice(0, 2) };
  const pin = { at: 'hex', grid, hex: near(), everyVisit: chance(50) };
  return pick([
    { type: 'SetCourse', heading: roll(6) - 1 },
    { type: 'SetCourse', heading: roll(6) - 1 },
    { type: 'SetCourse', goal: anyHex(lucky) },
    { type: 'PaintHexes', grid, brush: roll(8) - 1, runs },
    { type: 'RevealHexes', grid, shown: chance(70), runs },
    { type: 'KeyHexes', grid, entries: [{ hex: near(), keyed }] },
    { type: 'SavePrepared', prepared: { title: `XEVENT ${lastPrepared + 1}`, pin } },
    chance(25)
      ? { type: 'EndExploration', reason: 'XREASON' }
      : { type: 'MoveParty', hex: chance(50) ? near() : undefined, told: chance(50) },
  ]);
}
