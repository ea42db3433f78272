import type { Hex } from '../../model/hex/hex';
import type { Character } from '../../model/party/character';
import type { LengthUnit } from '../../model/route/length-text';
import type { CoreEvent } from './core-events';

/** A day of a journey, and how things stood at its close, or stand now if it is not `over`. */
export interface PlayedDayOf<RuleEvent = { type: string }> {
  left: number;
  unit: LengthUnit;
  date: number;
  journey: number;
  day: number;
  over: boolean;
  events: (CoreEvent | RuleEvent)[];
  /** Encounters that were not waved off, and everybody whom they surprised. */
  encounters: number;
  surprised: string[];
  rations: number;
  /** Only where it is counted. */
  water?: number;
  party: Character[];
  /** Only on an exploration. */
  among?: { hex: Hex; believed: Hex; into: number };
}
