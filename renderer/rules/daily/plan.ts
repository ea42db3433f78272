import { daysByLeg } from '../../../src/rules/daily/state/distance';
import type { PlanViews } from '../../parts/legs/plan-views';
import DifficultCell from './DifficultCell.svelte';

export const dailyPlan: PlanViews = {
  inputs: [
    {
      heading: 'Terrain',
      cell: DifficultCell,
      rule: 'A day has as many stretches, whatever their length. A leg that fits into the rest of a day adds no day of its own.',
      section: 'stretches',
      examples: [
        { label: 'ordinary', example: 'a whole stretch, on roads and open ground' },
        { label: 'difficult', example: 'half a stretch, in marsh, mountains or thick forest' },
      ],
    },
  ],
  figures: [{ heading: 'Days', of: (legs, _, under) => daysByLeg(legs, under) }],
};
