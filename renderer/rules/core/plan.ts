import { COUNTRY_RULES } from '../../../src/rules/core/state/countries';
import type { PlanViews } from '../../parts/legs/plan-views';
import CountryCell from './CountryCell.svelte';
import RoadCell from './RoadCell.svelte';

export const corePlan: PlanViews = {
  inputs: [
    {
      heading: 'Country',
      cell: CountryCell,
      setsCountry: true,
      rule: 'The country sets the fastest pace, and the DCs for navigating and foraging. A whole day goes by the leg on which it dawns.',
      section: 'paces-and-countries',
      examples: Object.entries(COUNTRY_RULES).map(([label, { fastest, navigation, foraging }]) => ({
        label,
        example: `${fastest} at most, navigation ${navigation}, foraging ${foraging}`,
      })),
    },
    {
      heading: 'Road',
      cell: RoadCell,
      rule: 'On a road the Navigator does not roll, and the fastest pace is one step higher.',
      section: 'paces-and-countries',
    },
  ],
  figures: [
    {
      heading: 'Days',
      of: (legs, { leg, ahead }) =>
        legs.map((_, at) => [leg, ...ahead].filter((dawn) => dawn === at).length),
    },
  ],
};
