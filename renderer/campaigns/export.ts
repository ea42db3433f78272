import type { CampaignSummary } from '../../src/log/format/summary';
import { saveFile } from '../ui';
import { desk } from './desk.svelte';

export async function exportCampaign({ id, name }: CampaignSummary): Promise<void> {
  saveFile(name, 'jsonl', await desk.library.export(id));
}
