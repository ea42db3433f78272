import type { Plan } from '../../../../src/projections/timeline/plan';
import type { Timeline } from '../../../../src/projections/timeline/timeline';

/** What the band, the month and the day's panel all show, and the day that is picked in them. */
export interface DaysProps {
  timeline: Timeline;
  plan: Plan;
  picked: number;
  onpick: (day: number) => void;
}
