// Runs in the app's page: the clocks, and the baselines that the app is held against.
import { Dexie } from 'dexie';
import { produce } from 'immer';
import { initialState } from '../src/engine/state/state';
import type { LogRecord } from '../src/log/format/records';
import { applyEntry } from '../src/log/ledger/lineage';
import { forecastScenario } from '../src/scenario/forecast';

async function timed(work: () => unknown): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

let opened: Dexie | undefined;

/** A plain store of one row a record, as durable as the app's. */
function rows(): Dexie.Table<LogRecord> {
  opened ??= new Dexie('baseline', { chromeTransactionDurability: 'strict' });
  if (opened.tables.length === 0) opened.version(1).stores({ rows: '++' });
  return opened.table('rows');
}

const linesOf = async (id: string): Promise<string[]> =>
  (await (await fetch(`api/campaigns/${id}`)).text()).trim().split('\n');

export const baselines = {
  async bulkAdd(id: string): Promise<number> {
    const records = (await linesOf(id)).map((line) => JSON.parse(line) as LogRecord);
    return timed(() => rows().bulkAdd(records));
  },
  readAndFold: (): Promise<number> =>
    timed(async () => {
      let state = initialState('bench');
      for (const record of await rows().toArray()) {
        if (record.kind === 'entry') state = produce(state, (draft) => applyEntry(draft, record));
      }
    }),
  append: (line: string): Promise<number> => timed(() => rows().add(JSON.parse(line) as LogRecord)),
  async parse(id: string, bytes: number): Promise<number> {
    let left = bytes;
    const entries = (await linesOf(id)).filter(
      (line) => line.includes('"kind":"entry"') && (left -= line.length) > 0,
    );
    const text = `[${entries.join(',')}]`;
    return timed(() => JSON.parse(text));
  },
  forecast: (scenario: unknown, runs: number): Promise<number> =>
    timed(() => forecastScenario(scenario, runs, 1)),
};

Object.assign(globalThis, { baselines });
