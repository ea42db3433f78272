import { LIMITS } from '../../../src/base/limits';
import { cutTo } from '../../../src/base/phrases';
import { refuse } from '../../../src/base/refusal';
import type { Campaign } from '../../campaign/current.svelte';
import { readPicture } from '../../parts/pictures/read-picture';

/** Stores a picture as a new map, in one undo step, and gives its hash. */
export async function loadMap(campaign: Campaign, file: File): Promise<string> {
  const { image, width, height } = await readPicture(campaign.log, file);
  const { hash } = image;
  const twin = campaign.state.maps.find((map) => map.hash === hash);
  // A map from a backup may be without its picture, and takes it back.
  if (twin && hash in campaign.summary.images)
    refuse(`That picture is already here, as “${twin.name}”.`);
  const map = twin ?? { hash, name: nameOf(file), width, height, milesPerPixel: null };
  await campaign.act((action) => action.give({ type: 'SaveMap', map }), image);
  return hash;
}

function nameOf({ name }: File): string {
  const words = name.replace(/\.\w+$/, '').replaceAll('_', ' ');
  return cutTo(words.trim(), LIMITS.nameLength) || 'The world';
}
