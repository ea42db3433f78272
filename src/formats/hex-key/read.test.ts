import { describe, expect, it } from 'vitest';
import { explore, keyed } from '../../campaign/testing/hexes';
import { placesIn } from '../../engine/explore/contents';
import { keying } from '../../engine/explore/keying';
import { legOfHex } from '../../model/hex/grid';
import { inspect } from '../inspect';
import { readKey } from './read';

const KEY = `Hex,Terrain,Place,Read aloud,Notes,DC,Fresh water
0605,Jungle,The sunken ruin,"Steps, going down",A hydra,20,yes
0705,jungle,,,,,
0305,Hills,,,,,`;

describe('a key of hexes', () => {
  it('makes brushes and places, paints, and leaves the key of a hex that has only a terrain', async () => {
    const trip = explore('daily').and(keyed([3, 5], { note: 'A cairn' }));
    for (const command of keying(trip.state, trip.state.grids[0], (await readKey(KEY)).hexes))
      trip.and(command);
    const [grid] = trip.state.grids;
    expect(legOfHex(grid, [6, 5])).toMatchObject({ country: 'forest', dc: 20, water: true });
    expect(legOfHex(grid, [7, 5])).toMatchObject({ country: 'forest', dc: 15 });
    expect(legOfHex(grid, [3, 5]).country).toBe('hill');
    expect(placesIn(trip.state, grid, [6, 5])).toMatchObject([
      { name: 'The sunken ruin', about: { text: 'Steps, going down' }, secrets: { text: '' } },
    ]);
    expect([grid.key['0605'].note, grid.key['0305'].note]).toEqual(['A hydra', 'A cairn']);
  });

  it('reads the same from a spreadsheet that has dropped the zeros, under a title', async () => {
    const saved = `The Reach\n\n${KEY.replace('Steps, ', 'Steps‚ ').replaceAll(',', ';').replace('‚', ',').replace(/^0/gm, '')}`;
    expect(await inspect(saved)).toEqual({ kind: 'hex-key', ...(await readKey(KEY)) });
  });

  it('passes over a total, and a full stop after a terrain', async () => {
    const { hexes } = await readKey('Hex,Terrain,DC\n0304,Hills.,5\nTotal,,5');
    expect(hexes).toEqual([{ hex: [3, 4], terrain: 'Hills', places: [], land: { dc: 5 } }]);
  });

  it('takes a column and a row, and joins two rows for one hex', async () => {
    const { hexes } = await readKey('Col\tRow\tName\n3\t4\tA tower\n3\t4\tA well');
    expect(hexes).toEqual([
      { hex: [3, 4], places: [{ name: 'A tower' }, { name: 'A well' }], land: {} },
    ]);
  });

  it.each([
    ['Row 2: Hex is “north”', 'Hex,Place\nnorth,A tower'],
    ['Row 2: Hex “3.1” can be read in two ways', 'Hex;Place\n3.1;A tower'],
    ['There are no hexes under the headings', 'Hex,Place'],
    ['No row has the headings of a key', 'Leg,Miles\nThe moor,10'],
  ])('is refused: %s', (message, text) => expect(readKey(text)).rejects.toThrow(message));
});

it('warns of a Country that names several', async () => {
  expect(await readKey('Hex,Terrain,Country\n0101,Wood,"forest, swamp"')).toMatchObject({
    hexes: [{ land: { country: 'forest' } }],
    warnings: ['Row 2: “forest, swamp” names several countries, and is read as forest.'],
  });
});
