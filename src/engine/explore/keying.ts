import { copyOf } from '../../base/copy';
import { findNamed, nameKey } from '../../base/fields';
import { refuse } from '../../base/refusal';
import { COUNTRY_COLOURS, PLAIN_COLOUR, USUAL_BRUSHES } from '../../model/hex/brushes';
import { freeBrushId, type Brush, type HexGrid, type KeyEntry } from '../../model/hex/grid';
import { asRuns } from '../../model/hex/layer';
import { countriesIn } from '../../model/route/country';
import { pageNamed } from '../../model/world/directory';
import type { CoreCommandInput } from '../state/core-commands';
import type { State } from '../state/state';

/** A brush for each terrain that the grid has none for. It is like the usual one for its country. */
export function newBrushes(grid: HexGrid, entries: readonly KeyEntry[]): Brush[] {
  const brushes = [...grid.brushes];
  for (const name of new Set(entries.flatMap(({ terrain }) => terrain ?? []))) {
    if (findNamed(brushes, name)) continue;
    const [country] = countriesIn(name);
    const usual = USUAL_BRUSHES.find((brush) => brush.country === country);
    const colour = country ? COUNTRY_COLOURS[country] : PLAIN_COLOUR;
    // Only the DM can say that a river or a lake bars the way.
    const land = { dc: usual?.dc ?? 10, difficult: usual?.difficult, hot: usual?.hot, country };
    brushes.push({ ...land, name, colour, id: freeBrushId(brushes) });
  }
  return brushes.slice(grid.brushes.length);
}

/** Whether it says more of its hex than the terrain, and so takes the place of what the key has. */
export function replacesKey({ terrain, places, note, land }: KeyEntry): boolean {
  return !terrain || !!note || places.length + Object.keys(land).length > 0;
}

/** The commands that write these entries, with the brushes and the pages that they name. */
export function keying(
  state: State,
  grid: HexGrid,
  entries: readonly KeyEntry[],
): CoreCommandInput[] {
  const made = newBrushes(grid, entries);
  const painting = [...grid.brushes, ...made].flatMap(({ id, name }): CoreCommandInput[] => {
    const key = nameKey(name);
    const runs = asRuns(
      entries.flatMap(({ hex, terrain }) => (terrain && nameKey(terrain) === key ? [hex] : [])),
    );
    return runs.length > 0 ? [{ type: 'PaintHexes', grid: grid.id, brush: id, runs }] : [];
  });

  const fresh = new Map<string, { id: number; name: string; about?: string }>();
  function pageOf(place: KeyEntry['places'][number]): number {
    const page = pageNamed(state, place.name);
    if (page)
      return page.kind === 'place' ? page.id : refuse(`${page.name} is a person, and not a place.`);
    const known = fresh.get(nameKey(place.name)) ?? {
      ...place,
      id: state.lastPage + 1 + fresh.size,
    };
    fresh.set(nameKey(place.name), known);
    return known.id;
  }
  const keyed = entries.filter(replacesKey).map(({ hex, places, note, land }) => ({
    hex,
    keyed: copyOf({
      ...land,
      note,
      places: places.length > 0 ? [...new Set(places.map(pageOf))] : undefined,
    }),
  }));
  const pages = [...fresh.values()];

  return [
    ...made.map(({ id: _, ...brush }) => ({ type: 'SaveBrush', grid: grid.id, brush }) as const),
    ...painting,
    ...(pages.length > 0
      ? [
          {
            type: 'AddPages' as const,
            pages: pages.map(({ name }) => ({ kind: 'place' as const, name })),
          },
        ]
      : []),
    ...pages.flatMap(({ id, name, about }) =>
      about ? ({ type: 'SavePage', id, page: { kind: 'place', name, about } } as const) : [],
    ),
    ...(keyed.length > 0 ? [{ type: 'KeyHexes' as const, grid: grid.id, entries: keyed }] : []),
  ];
}
