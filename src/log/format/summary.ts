import { lacksPicture, type Header, type WrittenRecord } from './records';

/** What can be said of a campaign without folding its entries. */
export interface CampaignSummary {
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

export function blankSummary({ id, seed, name, at }: Header): CampaignSummary {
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

export function summaryAfter(
  before: CampaignSummary,
  records: Iterable<WrittenRecord>,
): CampaignSummary {
  const summary = {
    ...before,
    branchNames: { ...before.branchNames },
    images: { ...before.images },
  };
  for (const record of records) {
    if (record.kind === 'head') summary.changedAt = record.at;
    if (record.kind === 'image' && !lacksPicture(record)) summary.images[record.hash] = record.n;
    if (record.kind !== 'label') continue;
    const { event } = record;
    if (event.type === 'CampaignRenamed') summary.name = event.name;
    else if (event.type === 'BranchNamed') summary.branchNames[event.entry] = event.name;
    else summary.binned = event.type === 'CampaignBinned';
  }
  return summary;
}
