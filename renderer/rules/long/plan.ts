import { effectiveMiles, exactDays } from '../../../src/rules/long/state/length';
import type { PlanViews } from '../../parts/legs/plan-views';
import { NAMED_TERRAINS } from './terrain';
import TerrainCell from './TerrainCell.svelte';
import WayCell from './WayCell.svelte';

export const longPlan: PlanViews = {
  inputs: [
    {
      heading: 'Terrain',
      cell: TerrainCell,
      rule: 'A leg’s miles times its terrain factor are its effective miles.',
      section: 'counting-the-days',
      examples: NAMED_TERRAINS,
    },
    {
      heading: 'Way',
      cell: WayCell,
      rule: 'Effective miles divided by the miles a day give the exact days. Only the running total is rounded up, so a short leg can come to no days at all.',
      section: 'counting-the-days',
    },
  ],
  figures: [
    { heading: 'Effective miles', of: (legs) => legs.map(effectiveMiles) },
    { heading: 'Exact days', of: (legs) => legs.map(exactDays) },
    { heading: 'Days', of: (_, { lengths }) => lengths },
  ],
};
