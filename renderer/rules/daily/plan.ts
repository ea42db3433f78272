import { daysByLeg } from '../../../src/rules/daily/state/distance';
import type { PlanViews } from '../../parts/legs/plan-views';
import DifficultCell from './DifficultCell.svelte';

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
  figures: [{ heading: 'Days', of: (legs) => daysByLeg(legs) }],
};
