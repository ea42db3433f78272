import type { State } from '../../engine/state/state';
import { beginAction, type Action } from '../action';
import type { CommandInput } from '../vocabulary';
import { lostDate, keptSeasons } from './calendar';
import type { Guard, Warning } from './guard';
import { brushInUse, croppedGrid, gridInUse, liftedFog } from './hexes';
import { cutHitPoints, namesake, removal, unmeantDeath, unmeantEnding } from './party';
import { unlikelyTotal } from './rolls';
import { cutBehind, riverSpeed } from './route';
import { mapInUse, tableInUse } from './saved';
import { overfilling, overspending, supplyInStock } from './stores';

/** The gravest first: the first warning names the button. */
const GUARDS: readonly Guard[] = [
  ...[unmeantEnding, removal, unmeantDeath, namesake, cutHitPoints],
  ...[tableInUse, mapInUse],
  ...[liftedFog, gridInUse, croppedGrid, brushInUse],
  ...[supplyInStock, overspending, overfilling],
  ...[cutBehind, riverSpeed],
  ...[lostDate, keptSeasons],
  unlikelyTotal,
];

/** Plays new input into the action, and tells what else it does. A guard may also refuse it. */
export function guarded(action: Action, play: (action: Action) => void): Warning[] {
  const warnings: Warning[] = [];
  const give: Action['give'] = (input) => {
    const before = action.state;
    const entry = action.give(input);
    const trial = { before, command: entry.command, events: entry.events, after: action.state };
    warnings.push(...GUARDS.flatMap((guard) => guard(trial) ?? []));
    return entry;
  };
  play(Object.create(action, { give: { value: give } }));
  return warnings;
}

/** What else these commands would do. Nothing is stored. */
export function warningsOf(state: State, commands: readonly CommandInput[]): Warning[] {
  return guarded(beginAction({ state, tip: null, next: 0, at: 0 }), (action) => {
    for (const command of commands) action.give(command);
  });
}
