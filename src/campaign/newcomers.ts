import { onJourney, type State } from '../engine/state/state';
import { ableOf, adventurers, idsOf } from '../model/party/character';
import type { AnyPlay } from './answer';
import { stepOf } from './pending';
import { ruleSet } from './registry';

/**
 * Whoever has just joined, come back or been raised makes no roll for what happened without them:
 * neither in a grid that was already open, nor for a meal or a night that is over.
 */
export function excuseNewcomers(play: AnyPlay, before: State): void {
  const { state } = play;
  if (!onJourney(state) || !onJourney(before)) return;
  const newcomers = idsOf(adventurers(state.party)).filter(
    (id) => ableOf(before.party, [id]).length === 0,
  );
  if (newcomers.length === 0) return;
  const step = stepOf(state.journey);
  const asked = step.rolls?.(before).map(({ key }) => key) ?? [];
  const added = step.rolls?.(state).filter(({ key }) => !asked.includes(key)) ?? [];
  const missed = newcomers.flatMap((id) => ruleSet(state.journey.rules).missed?.(state, id) ?? []);
  const keys = [...new Set([...added.map(({ key }) => key), ...missed])];
  if (keys.length > 0) play.emit({ type: 'RollsExcused', keys });
}
