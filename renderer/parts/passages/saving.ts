import { SvelteSet } from 'svelte/reactivity';
import type { Rewrite } from '../../../src/model/world/rewrite';
import { writingPassage } from '../../../src/projections/journal/rewrites';
import type { Campaign } from '../../campaign/current.svelte';
import { generatedFor } from './generated';

/** A save reads the whole campaign before the ledger hears of it, which can take seconds. */
const underWay = new SvelteSet<Promise<void>>();

function tracked(saving: Promise<void>): Promise<void> {
  underWay.add(saving);
  return saving.finally(() => underWay.delete(saving));
}

export function savePassage(
  campaign: Campaign,
  words: Parameters<typeof writingPassage>[2],
): Promise<void> {
  return tracked(
    generatedFor(campaign, words.audience).then((chronicle) =>
      campaign.give(...writingPassage(campaign.state, chronicle, words)),
    ),
  );
}

export function restorePassage(
  campaign: Campaign,
  { passage, audience }: Pick<Rewrite, 'passage' | 'audience'>,
): Promise<void> {
  return tracked(campaign.give({ type: 'RestorePassage', passage, audience }));
}

export function isSavingPassage(): boolean {
  return underWay.size > 0;
}

/** Resolves once all that the DM has done so far is in the log, or has failed. */
export async function allSaved(campaign: Campaign): Promise<void> {
  await Promise.allSettled(underWay);
  // An empty action stores nothing, but waits behind any other, such as an undo.
  await campaign.give();
}
