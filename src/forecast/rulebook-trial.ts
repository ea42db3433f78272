import { attempt, Refusal } from '../base/refusal';
import { decide } from '../campaign/decide';
import { afterJourney } from '../campaign/queries/prospect';
import type { State } from '../engine/state/state';
import type { Leg } from '../model/route/leg';
import type { Held } from '../model/rulebook/house-role';
import type { Rulebook } from '../model/rulebook/rulebook';
import type { Case } from './forecast';

interface Outing {
  legs: Leg[];
  rations: number;
  held: Held;
}

/** The party as it stands, setting out under a rulebook that need not have been saved. */
export function caseUnder(
  now: State,
  rulebook: Rulebook,
  { legs, rations, held }: Outing,
): Case | Refusal {
  const state: State = {
    ...afterJourney(now),
    rations,
    pools: now.pools,
    rulebooks: [rulebook],
    chosen: [rulebook.name],
    held: { ...now.held, ...held },
  };
  const { rules } = rulebook;
  const started = attempt(() =>
    decide(state, { type: 'StartJourney', name: 'A trial', rules, legs }),
  );
  return started instanceof Refusal ? started : { state, commands: [started.command], levers: {} };
}
