import type { State } from '../../engine/state/state';
import type { Command, Event } from '../vocabulary';

/** A command that has been tried, and not yet stored. */
interface Trial {
  before: State;
  command: Command;
  events: readonly Event[];
  after: State;
}

/** Something that a command would do besides what it says. */
export interface Warning {
  text: string;
  /** The words on the button that does it all the same. */
  goAhead: string;
}

/**
 * Warns of a command, or refuses it. Guards see only what the DM has just entered, so that a new
 * one can never stop a stored campaign from being replayed.
 */
export type Guard = (trial: Trial) => Warning | undefined;
