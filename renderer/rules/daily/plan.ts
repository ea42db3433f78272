import { departureDay } from '../../../src/campaign/state';
import { totalMiles, type Leg } from '../../../src/route/leg';
import { dawnsToGo, STRETCHES } from '../../../src/rules/daily/distance';
import type { PlanViews } from '../../plan/plan-views';
import DifficultCell from './DifficultCell.svelte';

function daysOver(legs: readonly Leg[]): number {
  return dawnsToGo(legs, { walked: 0, offCourse: 0 }, 0).length;
}

export const dailyPlan: PlanViews = {
  inputs: [
    {
      heading: 'Terrain',
      cell: DifficultCell,
      rule: 'A normal day is two stretches, whatever their length. A leg that fits into the rest of a day adds no day of its own.',
      section: 'stretches',
      examples: [
        { label: 'ordinary', example: '10 miles a stretch, on roads and open ground' },
        { label: 'difficult', example: '5 miles a stretch, in marsh, mountains or thick forest' },
      ],
    },
  ],
  figures: [
    {
      heading: 'Days',
      of: (legs) =>
        legs.map((_, at) => daysOver(legs.slice(0, at + 1)) - daysOver(legs.slice(0, at))),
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
