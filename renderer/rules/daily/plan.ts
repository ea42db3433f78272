import { departureDay } from '../../../src/campaign/state';
import { totalMiles } from '../../../src/route/leg';
import { dawnsToGo, STRETCHES, stretchMiles } from '../../../src/rules/daily/distance';
import type { PlanViews } from '../../plan/plan-views';
import DifficultCell from './DifficultCell.svelte';

export const dailyPlan: PlanViews = {
  inputs: [
    {
      heading: 'Terrain',
      cell: DifficultCell,
      rule: 'A normal day is two stretches, whatever their length.',
      examples: [
        { label: 'ordinary', example: '10 miles a stretch, on roads and open ground' },
        { label: 'difficult', example: '5 miles a stretch, in marsh, mountains or thick forest' },
      ],
    },
  ],
  figures: [
    {
      heading: 'Days, about',
      of: (legs) => legs.map((leg) => leg.miles / (STRETCHES.normal * stretchMiles(leg, false))),
    },
  ],
  outlook: (state, legs) => {
    const ahead = dawnsToGo(legs, { walked: 0, offCourse: 0 }, STRETCHES.normal);
    return {
      unit: 'miles',
      lengths: legs.map(({ miles }) => miles),
      done: 0,
      leg: 0,
      offCourse: 0,
      left: totalMiles(legs),
      arrival: departureDay(state) + ahead.length,
      ahead,
      checks: [],
    };
  },
  // The party arrives before the last day's supper.
  meals: ({ arrival }, from) => arrival - from,
};
