import { zipSync } from 'fflate';
import { finished } from '../../../src/base/work';
import type { Audience } from '../../../src/engine/diary/diary';
import { lineage } from '../../../src/log/ledger/lineage';
import { EMPTY_FOLDER, vaultChanges } from '../../../src/projections/vault/changes';
import { draftVault, withPictures } from '../../../src/projections/vault/pages';
import type { Vault } from '../../../src/projections/vault/vault';
import { host } from '../../storage/host/host';
import { borrow, type LentLog } from '../../storage/db/lent-log';
import { serve, tell, tellProgress } from '../../ui/browser/threads';

export interface VaultChoices {
  audience: Audience;
  dice: boolean;
}

/** Tells the share 1 once the pages are made, after which there is nothing left to cancel. */
async function vaultOf(lent: LentLog, choices: VaultChoices): Promise<Vault> {
  const log = await borrow(lent);
  const entries = await lineage(log, log.head.tip);
  const work = draftVault(log.summary, entries, { ...choices, style: 'obsidian' });
  const vault = await withPictures(
    finished(work, (share) => share < 1 && tellProgress(share)),
    log,
  );
  tell(1);
  return vault;
}

const vaultWriter = {
  write: async (
    log: LentLog,
    choices: VaultChoices,
    anew: boolean,
  ): ReturnType<typeof host.writeVault> => host.writeVault(await vaultOf(log, choices), anew),
  async zip(log: LentLog, choices: VaultChoices): Promise<Blob> {
    const { write } = await vaultChanges(await vaultOf(log, choices), EMPTY_FOLDER);
    return new Blob([zipSync(Object.fromEntries(write)) as Uint8Array<ArrayBuffer>]);
  },
};

export type VaultWriter = typeof vaultWriter;

serve(vaultWriter);
