import type { CampaignSummary } from '../../src/log/format/summary';
import { saveFile } from '../ui';
import { storage } from './storage.svelte';

export async function exportCampaign({ id, name }: CampaignSummary): Promise<void> {
  saveFile(name, 'jsonl', await storage.library.export(id));
}
