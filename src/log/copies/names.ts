import { checkedName, nameKey } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import { cutTo } from '../../base/phrases';
import { refuse } from '../../base/refusal';
import type { CampaignSummary } from '../format/summary';

function taken(name: string, others: readonly CampaignSummary[]): boolean {
  return others.some((summary) => !summary.binned && nameKey(summary.name) === nameKey(name));
}

/** A typed campaign name, refused if it is empty or another campaign outside the bin has it. */
export function campaignName(typed: string, others: readonly CampaignSummary[]): string {
  const name = checkedName(typed);
  if (taken(name, others)) refuse(`You already have a campaign called “${name}”.`, 'name');
  return name;
}

/** The name itself if it is free, else `Name (remark)`, `Name (remark 2)` and so on. */
export function freeName(name: string, remark: string, others: readonly CampaignSummary[]): string {
  let free = name;
  for (let count = 1; taken(free, others); count++) {
    const suffix = count === 1 ? ` (${remark})` : ` (${remark} ${count})`;
    free = cutTo(name, LIMITS.nameLength - suffix.length) + suffix;
  }
  return free;
}
