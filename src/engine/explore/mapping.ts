import { findNamed } from '../../base/fields';
import type { Hex } from '../../model/hex/hex';
import { valueAt } from '../../model/hex/layer';
import type { Play } from '../state/play';
import type { JourneyState } from '../state/state';
import { requireGrid } from './grids';

/** Whether the party has mapped one of the journey's legs, or the hex that stands for it. */
export function isMapped(state: JourneyState, leg: number): boolean {
  const { exploring, legs } = state.journey;
  if (!exploring) return !!findNamed(state.places, (legs[leg] ?? legs.at(-1))?.name ?? '');
  return valueAt(requireGrid(state, exploring.grid).mapped, exploring.today[leg] as Hex) > 0;
}

export function mapLeg(
  play: Play<JourneyState>,
  leg: number,
  name: string,
  lore: string | null,
): void {
  const hex = play.state.journey.exploring?.today[leg];
  play.emit(hex ? { type: 'HexMapped', hex, lore } : { type: 'PlaceMapped', name, lore });
}
