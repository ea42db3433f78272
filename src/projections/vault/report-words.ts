import { counted, listed } from '../../base/phrases';
import type { VaultReport } from './vault';

/** "12 files written and 1 taken out." */
export function reportText({ written, removed }: VaultReport): string {
  const done = [
    written.length > 0 && `${counted(written.length, 'file')} written`,
    removed.length > 0 && `${counted(removed.length, 'file')} taken out`,
  ].filter((words) => words !== false);
  return done.length > 0 ? `${listed(done)}.` : 'No file needed changing.';
}
