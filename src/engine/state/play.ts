import type { RollDie } from '../../model/dice/die';
import type { CoreEvent } from './core-events';
import type { State } from './state';

/** What a rule works with. Each event is applied as it is emitted, so `state` is always current. */
export interface Play<S extends State = State, RuleEvent = never> {
  readonly state: S;
  emit(event: CoreEvent | RuleEvent): void;
  /** The app's dice for a question, from its die number `first` on. */
  dice: (key: string, attempt: number, first?: number) => RollDie;
}
