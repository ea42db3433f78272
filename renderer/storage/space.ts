import prettyBytes from 'pretty-bytes';
import { counted } from '../../src/base/phrases';
import { campaignsNamed, spaceUsed } from '../../src/log/copies/space';
import { toast } from '../ui';
import { askFirst } from '../ui/browser/ask-first.svelte';
import { host } from './host/host';
import { storage } from './storage.svelte';

export async function askToEmptyBin(): Promise<void> {
  const size = prettyBytes(spaceUsed(await host.space(), storage.summaries).bin);
  const binned = storage.summaries.filter(({ binned }) => binned);
  const one = binned.length === 1;
  await askFirst([
    {
      text: `${campaignsNamed(binned)} will be erased for good, with ${one ? 'its' : 'their'} backups, here and on any computer that syncs this folder. That frees ${size}, and cannot be undone. To keep a copy, restore the campaign and export it first.`,
      goAhead: `Erase ${counted(binned.length, 'campaign')}`,
    },
  ]);
  for (const { id } of binned) await storage.library.empty(id);
  toast('The bin is empty.');
}

export async function askToEmptySetAside(): Promise<void> {
  const space = await host.space();
  const files = counted(space.setAside.length, 'file');
  const size = prettyBytes(spaceUsed(space, []).setAside);
  await askFirst([
    {
      text: `The ${files} in set-aside will be erased for good. Waylog keeps there what it has replaced or taken in, so if any play seems to be missing, look there first. Your campaigns and backups are not touched. That frees ${size}, and cannot be undone.`,
      goAhead: `Erase ${files}`,
    },
  ]);
  await host.emptySetAside(space.setAside.map(({ name }) => name));
  toast('Nothing is set aside now.');
}
