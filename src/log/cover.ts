import type { Header, LogRecord } from './records';

/** What can be said of a campaign without folding its entries. */
export interface Cover {
  id: string;
  seed: string;
  name: string;
  binned: boolean;
  createdAt: number;
  changedAt: number;
  /** Branch names, by the entry that was named. */
  branchNames: Record<number, string>;
  /** The number of each image's record, by the image's hash. */
  images: Record<string, number>;
}

export function blankCover({ id, seed, name, at }: Header): Cover {
  return {
    id,
    seed,
    name,
    binned: false,
    createdAt: at,
    changedAt: at,
    branchNames: {},
    images: {},
  };
}

export function coverAfter(before: Cover, records: Iterable<LogRecord>): Cover {
  const cover = { ...before, branchNames: { ...before.branchNames }, images: { ...before.images } };
  for (const record of records) {
    if (record.kind === 'head') cover.changedAt = record.at;
    if (record.kind === 'image') cover.images[record.hash] = record.n;
    if (record.kind !== 'label') continue;
    const { event } = record;
    if (event.type === 'CampaignRenamed') cover.name = event.name;
    else if (event.type === 'BranchNamed') cover.branchNames[event.entry] = event.name;
    else cover.binned = event.type === 'CampaignBinned';
  }
  return cover;
}
