// Runs in a bare page: the baselines that the app is held against.
import { Dexie } from 'dexie';
import { produce } from 'immer';
import { initialState } from '../../src/engine/state/state';
import { readCampaignFile } from '../../src/log/format/file';
import type { LogRecord } from '../../src/log/format/records';
import { applyEntry } from '../../src/log/ledger/lineage';
import { forecastScenario } from '../../src/scenario/forecast';

async function timed(work: () => unknown): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** A plain store of one row a record, as durable as the app's. */
const db = new Dexie('baseline', { chromeTransactionDurability: 'strict' });
db.version(1).stores({ rows: '++' });
const rows = db.table<LogRecord>('rows');

const fileOf = (id: string): Promise<Response> => fetch(`/api/campaigns/${id}`);
const linesOf = async (id: string): Promise<string[]> =>
  (await (await fileOf(id)).text()).trim().split('\n');

let stamp: string | null = null;

export const baselines = {
  async fill(id: string): Promise<void> {
    await rows.bulkAdd(readCampaignFile(await (await fileOf(id)).text()));
  },
  readAndFold: (): Promise<number> =>
    timed(async () => {
      const records = await rows.toArray();
      const branch = [];
      const head = records.at(-1);
      for (let at = head?.kind === 'head' && records[head.tip ?? -1]; at && at.kind === 'entry';) {
        branch.push(at);
        at = records[at.parent ?? -1];
      }
      let state = initialState('bench');
      for (const entry of branch.reverse())
        state = produce(state, (draft) => applyEntry(draft, entry));
    }),
  /** The host's synced append, a strict transaction, and one painted line. */
  async act(id: string, lines: string[]): Promise<number> {
    stamp ??= (await fileOf(id)).headers.get('Waylog-Stamp');
    return timed(async () => {
      const response = await fetch(`/api/campaigns/${id}/append`, {
        method: 'POST',
        headers: { 'Waylog-Stamp': `${stamp}` },
        body: `${lines.join('\n')}\n`,
      });
      if (!response.ok) throw new Error(await response.text());
      stamp = response.headers.get('Waylog-Stamp');
      await rows.bulkAdd(lines.map((line) => JSON.parse(line) as LogRecord));
      document.body.textContent = stamp;
      await clocks.painted(() => true);
    });
  },
  async parse(id: string, bytes: number): Promise<number> {
    const entries = (await linesOf(id)).filter((line) => line.includes('"kind":"entry"'));
    const taken: string[] = [];
    for (let left = bytes; left > 0; left -= taken.at(-1)?.length ?? left)
      taken.push(entries[taken.length % entries.length] as string);
    const text = `[${taken.join(',')}]`;
    return timed(() => JSON.parse(text));
  },
  forecast: (scenario: unknown, runs: number): Promise<number> =>
    timed(() => forecastScenario(scenario, runs, 1)),
};

Object.assign(globalThis, { baselines });
