import { counted, listed } from '../../base/phrases';
import type { CampaignSummary } from '../format/summary';
import type { Space } from './folder';

type CampaignSpace = Space['campaigns'][number];

const MOST_NAMED = 8;

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

const bytesOf = ({ file, backups, pictures }: CampaignSpace): number => file + backups + pictures;

export interface SpaceUsed {
  total: number;
  /** Campaigns outside the bin, the largest first. */
  kept: (CampaignSpace & { name: string; bytes: number })[];
  bin: number;
  setAside: number;
  /** Files and backups of campaigns that are not on the shelf, such as a newer Waylog's. */
  unopened: number;
}

export function spaceUsed(space: Space, summaries: readonly CampaignSummary[]): SpaceUsed {
  const used: SpaceUsed = {
    total: 0,
    kept: [],
    bin: 0,
    setAside: sum(space.setAside.map(({ bytes }) => bytes)),
    unopened: 0,
  };
  for (const campaign of space.campaigns) {
    const summary = summaries.find(({ id }) => id === campaign.id);
    const bytes = bytesOf(campaign);
    if (!summary) used.unopened += bytes;
    else if (summary.binned) used.bin += bytes;
    else used.kept.push({ ...campaign, name: summary.name, bytes });
  }
  used.kept.sort((a, b) => b.bytes - a.bytes);
  used.total = used.setAside + sum(space.campaigns.map(bytesOf));
  return used;
}

/** “A”, “B” and 3 more campaigns. */
export function campaignsNamed(summaries: readonly Pick<CampaignSummary, 'name'>[]): string {
  const names = summaries.slice(0, MOST_NAMED).map(({ name }) => `“${name}”`);
  const more = summaries.length - names.length;
  return listed(more > 0 ? [...names, counted(more, 'more campaign')] : names);
}
