import type { Cover } from '../../src/log/cover';
import { saveFile } from '../ui';
import { desk } from './desk.svelte';

export async function exportCampaign({ id, name }: Cover): Promise<void> {
  saveFile(name, 'jsonl', await desk.library.export(id));
}
