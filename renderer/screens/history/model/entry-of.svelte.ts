import type { Entry } from '../../../../src/campaign/entry';
import type { Listed } from '../../../../src/projections/history/survey';
import { currentCampaign } from '../../../campaign/current.svelte';
import { reasonOf } from '../../../storage/host/reason';

interface Fetched {
  /** The one before stays until the next has been read. */
  readonly entry: Entry | undefined;
  readonly failure: string | undefined;
}

/** The whole of a listed entry, read from the log unless the survey has kept it. */
export function entryOf(listed: () => Listed | undefined): Fetched {
  const { log } = currentCampaign();
  let read = $state.raw<Entry>();
  let failure = $state<string>();

  $effect(() => {
    const wanted = listed();
    failure = undefined;
    if (!wanted || wanted.entry) return void (read = wanted?.entry);
    let current = true;
    log.read(wanted.n, wanted.n + 1).then(
      ([record]) => current && (read = record as Entry),
      (error) => current && (failure = reasonOf(error)),
    );
    return () => (current = false);
  });

  return {
    get entry() {
      return listed() && (listed()?.entry ?? read);
    },
    get failure() {
      return failure;
    },
  };
}
