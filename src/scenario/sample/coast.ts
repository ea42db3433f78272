import type { Of } from '../../base/message';
import type { CommandInput } from '../../campaign/vocabulary';
import type { Point } from '../../model/map/line';
import type { WorldMap } from '../../model/map/map';
import type { Country } from '../../model/route/country';
import { starterFor } from '../../model/tables/starters';

type Leg = Of<CommandInput, 'StartJourney'>['legs'][number];
type Page = Of<CommandInput, 'SavePage'>['page'];

const THORNWICK: Point = [600, 300];
const FERRY: Point = [470, 800];
const CAMP: Point = [1060, 590];
const BEACON: Point = [1330, 470];

/** The ids that the pages below get, being the campaign's first. */
export const PAGE = { thornwick: 1, ferry: 2, camp: 3, beacon: 4 };

function tablesOf(country: Country): Pick<Leg, 'country' | 'dayTable' | 'nightTable'> {
  const starter = starterFor(country);
  return { country, dayTable: starter?.day.name, nightTable: starter?.night.name };
}

interface Coast {
  map: WorldMap;
  pages: Page[];
  toTheFerry: Leg[];
  toTheLighthouse: Leg[];
}

/** The sample's country, laid on `coast.webp`, which `e2e/fixtures/map.ts` paints. */
export function coast(hash: string): Coast {
  const along = (...points: Point[]): Leg['path'] => ({ map: hash, points });
  const place = (name: string, point: Point, about: string): Page => ({
    kind: 'place',
    name,
    about,
    spot: { map: hash, point },
  });
  return {
    map: {
      hash,
      name: 'The Sundered Coast',
      width: 1600,
      height: 1200,
      milesPerPixel: 1 / 12,
      shown: true,
    },
    pages: [
      place('Thornwick', THORNWICK, 'A market town among orchards, whose cider goes out by sea.'),
      place('Gull’s Ferry', FERRY, 'Six houses, an eel smokery and a flat boat on a chain.'),
      {
        ...place('Colliers’ Rest', CAMP, 'A charcoal burners’ camp, with a spring and a dry loft.'),
        offers: ['rest', 'market'],
      },
      place('Old Beacon', BEACON, 'The only light on forty miles of rocks.'),
      {
        kind: 'person',
        name: 'The keeper',
        about:
          'He has tended the lamp at [[Old Beacon]] for thirty years, and never missed a night.',
        otherNames: [{ name: 'the oil pedlar', secret: true }],
        secrets: 'He put the light out himself. Something from the barrows was steering by it.',
      },
    ],
    toTheFerry: [
      {
        name: 'The Orchard Road',
        miles: 20,
        dc: 5,
        factor: 0.5,
        road: true,
        ...tablesOf('grassland'),
        path: along(THORNWICK, [660, 400], [610, 510]),
      },
      {
        name: 'Harrow Downs',
        miles: 25,
        dc: 10,
        ...tablesOf('grassland'),
        lore: 'Every barrow here has its door to the west, and the sheep will not graze in front of one.',
        stops: [{ page: PAGE.ferry }],
        path: along([610, 510], [530, 600], [500, 700], FERRY),
      },
    ],
    toTheLighthouse: [
      {
        name: 'The Reed Causeway',
        miles: 30,
        dc: 10,
        ...tablesOf('swamp'),
        lore: 'Eel-catchers mark the safe stones with white paint each spring.',
        path: along(FERRY, [590, 830], [720, 810], [815, 745]),
      },
      {
        name: 'The Mirewood',
        miles: 25,
        dc: 15,
        difficult: true,
        factor: 2,
        ...tablesOf('forest'),
        lore: 'The pale lights are only fungus. The blue ones are not.',
        stops: [{ page: PAGE.camp }],
        path: along([815, 745], [915, 640], CAMP),
      },
      {
        name: 'Beacon Moor',
        miles: 30,
        dc: 10,
        factor: 1.5,
        ...tablesOf('swamp'),
        stops: [{ page: PAGE.beacon }],
        path: along(CAMP, [1200, 620], [1300, 570], BEACON),
      },
    ],
  };
}
