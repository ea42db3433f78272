import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { refuse } from '../../src/base/refusal';
import { ifMissing, writeWhole } from '../store/disk';
import { isId } from '../store/folder';

export const vaultsPath = (home: string): string => join(home, 'vaults');

function notePath(home: string, campaign: string, audience: string): string {
  if (!isId(campaign) || !['players', 'dm'].includes(audience)) refuse('There is no such vault.');
  return join(vaultsPath(home), `.${campaign}.${audience}`);
}

export function rememberedFolder(
  home: string,
  campaign: string,
  audience: string,
): Promise<string | null> {
  return readFile(notePath(home, campaign, audience), 'utf8').catch(ifMissing(null));
}

/** `folder` must come from the DM, by the system's dialog or the command line, never from a page. */
export function rememberFolder(
  home: string,
  campaign: string,
  audience: string,
  folder: string,
): Promise<void> {
  return writeWhole(notePath(home, campaign, audience), folder);
}
