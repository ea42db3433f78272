import { capitalised, counted } from '../base/phrases';
import type { AnyPlay } from '../campaign/answer';
import { handle } from '../campaign/decide';
import { exploringNow } from '../engine/explore/moving';
import type { Lever, Levers } from '../engine/rule-set/conduct';
import type { JourneyState } from '../engine/state/state';
import { believedHex, isLost, trueHex, type Exploration } from '../model/hex/exploration';
import { compassOf, HEADINGS, hexName, type Hex, hexesApart, sameHex } from '../model/hex/hex';

/** An exploration has no end, so a forecast gives it one. */
export type Horizon = { goal: Hex } | { heading: number; days: number };

const SPANS = [7, 1, 3, 5, 10, 14, 30];

export function exploringLevers(state: JourneyState): Lever[] {
  if (!state.journey.exploring) return [];
  const { on: grid, goal, heading } = exploringNow(state);
  const headings = [...new Set([heading, ...HEADINGS])].map((each) => ({
    value: String(each),
    label: capitalised(compassOf(grid, each)),
  }));
  const toGoal = goal ? [{ value: 'goal', label: `To ${hexName(goal)}` }] : [];
  const spans = SPANS.map((days) => ({ value: String(days), label: counted(days, 'day') }));
  return [
    { id: 'heading', label: 'Heading', options: [...toGoal, ...headings], compare: true },
    { id: 'span', label: 'Days on a heading', options: spans },
  ];
}

export function horizonOf(
  { journey }: JourneyState,
  { heading, span }: Levers,
): Horizon | undefined {
  if (!journey.exploring) return undefined;
  const { goal } = journey.exploring;
  return goal && heading === 'goal' ? { goal } : { heading: Number(heading), days: Number(span) };
}

/** At a slow ten miles a day. */
export function roughDays(state: JourneyState, goal: Hex): number {
  const now = exploringNow(state);
  return Math.ceil((hexesApart(now.on, trueHex(now), goal) * now.on.miles) / 10);
}

interface Steering {
  isOver(): boolean;
  result(): { hexes: number; lost: boolean };
}

/** Sets one run's course. A party that only believes itself at its goal makes for it again once it knows better. */
export function steer(play: AnyPlay<JourneyState>, horizon: Horizon): Steering {
  const now = (): Exploration => play.state.journey.exploring as Exploration;
  const steps = now().trail.length;
  const goal = 'goal' in horizon ? horizon.goal : undefined;
  if ('heading' in horizon) handle(play, { type: 'SetCourse', heading: horizon.heading });
  let arrived = false;
  let seen = steps - 1;
  return {
    isOver() {
      const { trail } = now();
      for (; seen < trail.length; seen++) arrived ||= sameHex(trail[seen], goal);
      if (goal && !arrived && !now().goal && !now().pause && !sameHex(believedHex(now()), goal))
        play.emit({ type: 'CourseSet', heading: now().heading, way: '', goal });
      return arrived;
    },
    result: () => ({ hexes: now().trail.length - steps, lost: isLost(now()) }),
  };
}
