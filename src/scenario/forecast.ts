import { simulator } from '../forecast/simulate';
import { addRuns, emptyTally, type Tally } from '../forecast/tally';
import { stateAt } from '../log/ledger/lineage';
import { setUp } from './run';

/** Plays a scenario's choices many times, with dice of the forecast's own. */
export async function forecastScenario(file: unknown, runs: number, seed: number): Promise<Tally> {
  const { script, log } = setUp(file, { id: '', at: 0 });
  const state = await stateAt(log, log.head.tip);
  return addRuns(
    emptyTally(state),
    simulator({ state, commands: [], answer: script.answer }, seed),
    runs,
  );
}
