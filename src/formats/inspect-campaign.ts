import { pending } from '../campaign/pending';
import { initialState, workingCopy } from '../engine/state/state';
import { readCampaignFile } from '../log/format/file';
import { applyEntry, lineage } from '../log/ledger/lineage';
import { memoryLog } from '../log/ledger/log';
import type { Character } from '../model/party/character';

interface CampaignReport {
  kind: 'campaign';
  today: number;
  rations: number;
  question: string | null;
  party: Pick<Character, 'name' | 'hp' | 'hitDice' | 'exhaustion'>[];
}

/** Where a campaign stands. `party` is everybody who was ever added, in the order of their coming. */
export async function inspectCampaign(text: string): Promise<CampaignReport> {
  const log = memoryLog(readCampaignFile(text));
  const state = workingCopy(initialState(log.summary.seed));
  const everybody = new Map<string, Character>();
  for (const entry of await lineage(log, log.head.tip)) {
    applyEntry(state, entry);
    for (const character of state.party) everybody.set(character.id, character);
  }
  return {
    kind: 'campaign',
    today: state.today,
    rations: state.rations,
    question: pending(state)?.key ?? null,
    party: [...everybody.values()].map(({ name, hp, hitDice, exhaustion }) => ({
      name,
      hp,
      hitDice,
      exhaustion,
    })),
  };
}
