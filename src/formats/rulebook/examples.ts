import { rulebookFrom } from '../../model/rulebook/file';
import fairWinds from './examples/fair-winds.json' with { type: 'json' };
import hardMiles from './examples/hard-miles.json' with { type: 'json' };
import travelLight from './examples/travel-light.json' with { type: 'json' };

export const EXAMPLES = [
  { about: 'Gentle: longer stretches, kinder saves, and a Healer in camp.', file: fairWinds },
  {
    about: 'Harsh: frequent checks, water to carry, and a Quartermaster who can lose the stores.',
    file: hardMiles,
  },
  {
    about: 'No bookkeeping: no food, no saves for sleep or the march, and quiet nights.',
    file: travelLight,
  },
].map(({ about, file }) => ({ about, rulebook: rulebookFrom(file) }));
