import { LIMITS } from '../../../src/base/limits';
import { cutTo } from '../../../src/base/phrases';
import { refuse } from '../../../src/base/refusal';
import { pictureAddress } from '../../../src/model/world/pictures';
import { openedCampaign, type Campaign } from '../../campaign/current.svelte';
import { readSmallPicture } from './read-picture';

/**
 * Stores a picture at once, so that a draft can name it, and gives the Markdown that shows it. The
 * file's name is left out of that, since it may say more than the players should read.
 */
export async function storePicture(campaign: Campaign, file: File): Promise<string> {
  if (campaign !== openedCampaign()) refuse('A picture can be added once the replay is over.');
  const image = await readSmallPicture(campaign.log, file);
  const { hash } = image;
  const name = cutTo(file.name, LIMITS.nameLength).trim() || 'Picture';
  if (!(hash in campaign.log.summary.images))
    await campaign.act((action) => action.give({ type: 'AddPicture', hash, name }), image);
  return `![Picture](${pictureAddress(image)})`;
}
