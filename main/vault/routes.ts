import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Hono } from 'hono';
import { createQueue } from '../../src/base/queue';
import { refuse } from '../../src/base/refusal';
import { fileStem } from '../../src/projections/vault/file-names';
import { vaultSchema, type Vault } from '../../src/projections/vault/vault';
import { ifMissing } from '../store/disk';
import { answerError, bodyOf } from '../store/http';
import { writeVault } from './folder';
import { rememberedFolder, rememberFolder, vaultsPath } from './remembered';

/** Asks the DM for a folder in the system's own dialog. Nothing if they cancel. */
export type ChooseFolder = (title: string) => Promise<string | undefined>;

/**
 * No request holds a path. The folder comes from the system's dialog, from the command line, or is
 * one inside the data folder; and the host names every file itself.
 */
export function vaultRoutes(home: string, choose?: ChooseFolder): Hono {
  const routes = new Hono();
  const enqueue = createQueue();

  async function folderFor(vault: Vault, anew: boolean): Promise<string | undefined> {
    const { campaign, audience, name } = vault;
    const whose = audience === 'dm' ? 'DM' : 'players';
    const known = anew ? null : await rememberedFolder(home, campaign, audience);
    if (known === null) {
      if (!choose) return join(vaultsPath(home), `${fileStem(name)} (${whose})`);
      return choose(`Choose a folder for the ${audience === 'dm' ? 'DM’s' : 'players’'} vault`);
    }
    // A drive that is unplugged must not get a stand-in.
    const there = await stat(known).catch(ifMissing(undefined));
    return there ? known : refuse(`The vault’s folder is no longer at ${known}.`);
  }

  routes.onError(answerError);
  routes.get('/:campaign/:audience', async (c) => {
    const folder = await rememberedFolder(home, c.req.param('campaign'), c.req.param('audience'));
    return c.json({ folder, canChoose: choose !== undefined });
  });
  routes.post('/', async (c) => {
    const sent = vaultSchema.safeParse(JSON.parse(String(await bodyOf(c))));
    const vault = sent.data ?? refuse('That is not a vault.');
    const folder = await folderFor(vault, c.req.query('anew') !== undefined);
    if (folder === undefined) return c.json(null);
    const report = await enqueue(() => writeVault(folder, vault));
    await rememberFolder(home, vault.campaign, vault.audience, folder);
    return c.json({ folder, ...report });
  });
  return routes;
}
